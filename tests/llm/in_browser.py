"""The built-in harness's browser tools, in real Chromium. `make test-browser`."""

import base64
import io
import json
import threading
from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from PIL import Image

from tests.llm.scripted import Http, call, in_turn, tool_names
from ward_bench import Episode, suites
from ward_bench.agents.llm import Settings, browser, play_episode
from ward_bench.agents.llm.browser_tab import WIDTH, Tab
from ward_bench.portal import Address, open_portal
from ward_bench.runs.folder import OutageError
from ward_bench.suites.portal.driver import browser_calls
from ward_bench.tools.arguments import BadCallError

TOKEN = "s3cret-t0ken"
CLAIM = suites.task("portal", 10)


@pytest.fixture
def play(server, folder, monkeypatch):
    monkeypatch.setattr(browser, "open_portal", lambda b: open_portal(b, Address(token=TOKEN)))

    def play(*replies, **settings):
        replying = in_turn(*replies)
        server.script = lambda request: replying(request) if "tools" in request else "A summary."
        settings = Settings(scenario="", model="script", base_url=server.url, **settings)
        return play_episode(settings, folder.path, scenario=CLAIM)

    return play


def images_in(request):
    lists = (m["content"] for m in request["messages"] if isinstance(m["content"], list))
    return [part["image_url"]["url"] for parts in lists for part in parts if "image_url" in part]


def test_a_scripted_endpoint_finishes_a_task_and_is_shown_the_remittance(play, server, folder):
    grade = play(*(call(name, **arguments) for name, arguments in browser_calls(CLAIM)))

    assert [result for result in folder.results if result.startswith("Error")] == []
    assert (grade.outcome, grade.process, folder.events) == (1, 1, {})
    assert Episode.from_log((folder.path / "actions.jsonl").read_bytes()).grade() == grade
    assert "payer_remittance" in [line["command"]["kind"] for line in folder.lines("command")]
    [shown] = images_in(server.requests[-1])
    picture = Image.open(io.BytesIO(base64.b64decode(shown.partition(",")[2])))
    assert (picture.format, picture.width) == ("PNG", WIDTH)
    assert "/url: /payer/" in "".join(folder.results)
    written = [path.read_bytes() for path in folder.path.iterdir()]
    assert not any(
        TOKEN.encode() in text for text in [*written, json.dumps(server.requests).encode()]
    )


def test_the_switches_apply(play, server, folder):
    look = [call("browser_go_to", address="/payer/"), call("browser_screenshot")]
    found = call("search_tools", query="browser_go_to browser_screenshot")
    later = [call("browser_go_to", address=path) for path in ("/", "/billing/", "/payer/")]
    play(look[0], found, look, *later, tool_exposure=False, planning=False, context_tokens=2500)

    assert not any(name.startswith("browser") for name in tool_names(server.requests[0]))
    assert "search_tools first" in folder.results[0]
    assert any(map(images_in, server.requests))
    assert folder.events["summary"]
    assert not images_in(server.requests[-1])
    assert "[Your plan]" not in json.dumps(server.requests)


def test_a_stopped_run_resumes_with_its_screenshot_and_a_new_browser(play, server, folder):
    with pytest.raises(OutageError):
        play(call("browser_screenshot"), Http(401, "No."))
    play(call("browser_read"))
    assert len(images_in(server.requests[-1])) == 1
    assert folder.results[-1].startswith("Address: /\n")


@contextmanager
def site(pages):
    """A server on loopback. A page is HTML, or a dict of headers for a redirect or a download."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.server.asked.append(self.path)
            page = pages.get(self.path.removeprefix(f"/{TOKEN}/"), "<p>Nothing</p>")
            headers = page if isinstance(page, dict) else {"Content-Type": "text/html"}
            self.send_response(302 if "Location" in headers else 200)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(str(page).encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.url = [], f"http://127.0.0.1:{server.server_port}/"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


class TestOnAStandInForThePortal:
    @pytest.fixture(scope="class")
    @classmethod
    def sites(cls, tmp_path_factory):
        file = tmp_path_factory.mktemp("private") / "private.txt"
        file.write_text("Private")
        with ExitStack() as stack:
            other = stack.enter_context(site({}))
            home = f"""<h1>Home</h1><img src="{other.url}image"><iframe src="{other.url}"></iframe>
                <script>document.write("Script ran")</script>
                <a href="{other.url}">Other</a> <a href="/outside">No token</a>
                <a href="away">Redirect</a> <a href="twice">Two redirects</a>
                <a href="{other.url}" target="_blank">Pop-up</a> <a href="next" download>Save</a>
                <form action="{other.url}" target="_blank"><button>Form</button></form>
                <a href="{file.as_uri()}">File</a> <a href="attachment">Attachment</a>
                <a href="javascript:document.write('Script ran')">Script</a>
                <a href="nothing">Next</a> <a href="next">Next</a>
                <label>Name <input></label> <button disabled>Off</button>
                <select aria-label="Plan"><option>Gold</option><option>Tin</option></select>"""
            pages = {
                "": home,
                "next": "<h1>Second</h1>",
                "away": {"Location": other.url},
                "twice": {"Location": "away"},
                "attachment": {"Content-Disposition": "attachment"},
            }
            ours = stack.enter_context(site(pages))
            yield Tab(f"{ours.url}{TOKEN}/", stack), ours, other, file

    @pytest.fixture
    def tab(self, sites):
        tab, ours, other, _ = sites
        tab.call("go_to", {"address": "/"})
        yield tab
        assert other.asked == []
        assert all(path.startswith(f"/{TOKEN}/") for path in ours.asked)

    def still_at_home(self, tab):
        page = tab.call("read", {})
        return page.startswith("Address: /\n") and "Home" in page and "text: Script ran" not in page

    def test_there_is_no_going_back_from_the_first_page(self, sites):
        with pytest.raises(BadCallError, match="no earlier page"):
            sites[0].call("back", {})

    def test_no_other_address_opens(self, tab, sites):
        _, ours, other, file = sites
        addresses = [other.url, other.url.removeprefix("http:"), f"{ours.url}outside"]
        addresses += [file.as_uri(), "javascript:document.write(1)", "data:text/html,x", "http://["]
        addresses += ["/../outside", "/%2e%2e/outside", "/away", "/twice", "/attachment"]
        for address in addresses:
            with pytest.raises(BadCallError, match="only the portal"):
                tab.call("go_to", {"address": address})
            assert self.still_at_home(tab), address

    @pytest.mark.parametrize(
        "name", ["Other", "No token", "Redirect", "Two redirects", "Pop-up", "Save", "Attachment"]
    )
    def test_a_link_that_leads_out_is_refused(self, tab, name):
        with pytest.raises(BadCallError, match="only the portal"):
            tab.call("click", {"role": "link", "name": name})
        assert self.still_at_home(tab)

    @pytest.mark.parametrize("control", ["link File", "link Script", "button Form"])
    def test_these_open_nothing(self, tab, control):
        role, name = control.split()
        assert "No new page" in tab.call("click", {"role": role, "name": name})
        assert self.still_at_home(tab)

    def test_filling_in_choosing_among_namesakes_and_going_back(self, tab):
        tab.call("type", {"role": "textbox", "name": "Name", "text": "Ada"})
        tab.call("select", {"role": "combobox", "name": "Plan", "option": "Tin"})
        page = tab.call("read", {})
        assert 'textbox "Name": Ada' in page
        assert 'option "Tin" [selected]' in page
        assert tab.call("read", {"offset": 9}) == page[9:]
        assert "Second" in tab.call("click", {"role": "link", "name": "Next", "number": 2})
        assert "Home" in tab.call("back", {})

    @pytest.mark.parametrize(
        ("action", "arguments", "advice"),
        [
            ("click", {"role": "link", "name": "Next"}, "2 of link"),
            ("click", {"role": "link", "name": "Next", "number": 0}, "1 to 2"),
            ("click", {"role": "link", "name": "Nex"}, 'no link "Nex"'),
            ("click", {"role": "link >> a", "name": "Next"}, "one word"),
            ("click", {"role": "button", "name": "Off"}, "disabled"),
            ("click", {"role": "option", "name": "Tin"}, "browser_select"),
            ("type", {"role": "link", "name": "Other", "text": "x"}, "not an <input>"),
            ("select", {"role": "combobox", "name": "Plan", "option": "x"}, "Gold; Tin"),
        ],
    )
    def test_a_bad_call_says_what_is_wrong(self, tab, action, arguments, advice):
        with pytest.raises(BadCallError, match=advice):
            tab.call(action, arguments)
