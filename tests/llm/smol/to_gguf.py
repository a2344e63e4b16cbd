"""Fetches SmolLM2-135M-Instruct from its makers and writes it as GGUF, for llama.cpp.

pip install gguf huggingface_hub safetensors
python to_gguf.py smol.gguf
"""

import json
import sys
from pathlib import Path

import gguf
import numpy as np
import safetensors
from huggingface_hub import hf_hub_download

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def fetch(name):
    return Path(hf_hub_download(MODEL, name)).read_bytes()


def add_shape(out, config):
    out.add_context_length(config["max_position_embeddings"])
    out.add_embedding_length(config["hidden_size"])
    out.add_feed_forward_length(config["intermediate_size"])
    out.add_block_count(config["num_hidden_layers"])
    out.add_head_count(config["num_attention_heads"])
    out.add_head_count_kv(config["num_key_value_heads"])
    out.add_layer_norm_rms_eps(config["rms_norm_eps"])
    out.add_rope_freq_base(float(config["rope_theta"]))


def add_tokenizer(out, config):
    tokenizer = json.loads(fetch("tokenizer.json"))
    vocabulary, merges = tokenizer["model"]["vocab"], tokenizer["model"]["merges"]
    tokens = sorted(vocabulary, key=vocabulary.get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    kinds = gguf.TokenType
    out.add_tokenizer_model("gpt2")
    out.add_tokenizer_pre("smollm")
    out.add_token_list(tokens)
    out.add_token_types([kinds.CONTROL if token in special else kinds.NORMAL for token in tokens])
    out.add_token_merges([pair if isinstance(pair, str) else " ".join(pair) for pair in merges])
    out.add_bos_token_id(config["bos_token_id"])
    out.add_eos_token_id(config["eos_token_id"])
    out.add_add_bos_token(False)
    # The model's own template has no place for tools.
    out.add_chat_template(Path(__file__).with_name("tools.jinja").read_text())


def add_weights(out, config):
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    head = config["hidden_size"] // config["num_attention_heads"]
    for name, tensor in safetensors.deserialize(fetch("model.safetensors")):
        bfloat16 = np.frombuffer(tensor["data"], "<u2")
        weights = (bfloat16.astype("<u4") << 16).view("<f4").reshape(tensor["shape"])
        if name.endswith(("q_proj.weight", "k_proj.weight")):
            # llama.cpp rotates neighbouring rows together; Transformers, the halves of a head.
            rows = np.arange(len(weights)).reshape(-1, 2, head // 2).transpose(0, 2, 1)
            weights = weights[rows.ravel()]
        kind = gguf.GGMLQuantizationType.Q8_0 if weights.ndim == 2 else None
        stored = gguf.quantize(weights, kind) if kind else weights
        out.add_tensor(names.get_name(name, try_suffixes=[".weight"]), stored, raw_dtype=kind)


if __name__ == "__main__":
    writer, settings = gguf.GGUFWriter(sys.argv[1], "llama"), json.loads(fetch("config.json"))
    for add in add_shape, add_tokenizer, add_weights:
        add(writer, settings)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
