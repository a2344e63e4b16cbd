# Given names and surnames are combined at random, so nobody real is meant.
given_names:
  f: [Ada, Aiko, Alma, Amara, Anneke, Beatriz, Bronwyn, Carmen, Chiara, Dalia, Deirdre, Edith,
      Esra, Farah, Freya, Gloria, Greta, Hana, Ilse, Imani, Inés, Joan, Kavita, Leila, Lucia, Maeve,
      Marta, Mei, Miriam, Nadia, Noor, Odile, Oksana, Pilar, Priya, Renée, Rosa, Ruth, Sanna, Sofia,
      Tamar, Thandi, Ursula, Vera, Wanda, Yara, Yvonne, Zofia]
  m: [Abel, Ahmed, Alvaro, Anton, Arjun, Bashir, Bruno, Callum, Cyril, Dmitri, Eamon, Emeka,
      Farid, Felix, Gideon, Goran, Hamid, Hugo, Idris, Ivan, Jamal, Joaquín, Jonas, Kenji, Kofi,
      Lars, Luca, Marek, Mateo, Minh, Nikos, Omar, Oscar, Pavel, Quentin, Rafael, Ravi, Samuel,
      Stefan, Tariq, Tomas, Umar, Victor, Walter, Wei, Xavier, Yusuf, Zoltan]
surnames: [Abara, Acheson, Adeyemi, Aldana, Amundsen, Baptiste, Barzani, Bellamy, Bergström, Bianchi,
  Boateng, Brandt, Calloway, Castellano, Chaudhry, Cho, Costa, Dacosta, Delacroix, Demir, Dlamini,
  Donnelly, Dragomir, Eklund, Elmasry, Engel, Espinoza, Fairweather, Farouk, Ferreira, Fontaine,
  Fujita, Galanis, Garrity, Gill, Grabowski, Gutiérrez, Haddad, Halloran, Hartmann, Horvath, Huang,
  Ibarra, Ikeda, Iyer, Jablonski, Jansen, Joshi, Kamara, Kaplan, Keane, Khoury, Kovac, Kruger,
  Lachance, Larkin, Lindgren, Lozano, Maalouf, Macready, Mahlangu, Marchetti, Mbeki, Mendes, Molnar,
  Moreau, Nakamura, Nasser, Ndiaye, Nguyen, Novak, Nyberg, Obi, Ochoa, Olsen, Osei, Ostrowski,
  Pacheco, Pak, Papadakis, Pereira, Petrov, Pillai, Quigley, Quintero, Rahimi, Rasmussen, Reyes,
  Romero, Rosen, Saarinen, Salcedo, Sandhu, Schreiber, Sesay, Sokolov, Suzuki, Tanaka, Tesfaye,
  Thackeray, Toivonen, Tran, Ueda, Underhill, Usman, Valdez, Varga, Verhoeven, Vogel, Wachowski,
  Walsh, Whitlock, Wójcik, Xiong, Yamada, Yilmaz, Yoon, Zamora, Zeller, Zhou]
