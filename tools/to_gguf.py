"""Downloads a SmolLM2 or SmolLM3 model from Hugging Face and writes it as the GGUF file that llama.cpp loads."""

import json
import sys
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes  # noqa: F401  (teaches numpy the bfloat16 that the weights are stored in)
import numpy
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file


def download(model: str) -> tuple[Path, dict[str, Any]]:
    """Returns the folder of the model's files, and its configuration."""
    config_file = Path(hf_hub_download(model, "config.json"))
    config = json.loads(config_file.read_text(encoding="utf-8"))
    files = ["tokenizer.json", "tokenizer_config.json"]
    if config["model_type"] == "smollm3":
        index = Path(hf_hub_download(model, "model.safetensors.index.json")).read_text(encoding="utf-8")
        files += ["chat_template.jinja", *sorted(set(json.loads(index)["weight_map"].values()))]
    else:
        files.append("model.safetensors")
    for name in files:
        hf_hub_download(model, name)
    return config_file.parent, config


def interleave_halves(weights: numpy.ndarray, heads: int) -> numpy.ndarray:
    """Transformers rotates the two halves of a head against each other; llama.cpp rotates neighbours."""
    by_head = weights.reshape(heads, 2, -1, weights.shape[-1])
    return by_head.transpose(0, 2, 1, 3).reshape(weights.shape)


def add_shape(writer: gguf.GGUFWriter, config: dict[str, int]) -> None:
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def add_tokenizer(writer: gguf.GGUFWriter, folder: Path, splitting: str) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_text(encoding="utf-8"))
    special = {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    ids = tokenizer["model"]["vocab"] | special
    tokens = sorted(ids, key=ids.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(splitting)
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    writer.add_add_bos_token(False)
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer, quiet=True)


def convert(model: str, target: str) -> None:
    folder, config = download(model)
    writer = gguf.GGUFWriter(target, config["model_type"])
    add_shape(writer, config)
    add_tokenizer(writer, folder, "llama-bpe" if config["model_type"] == "smollm3" else "smollm")
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    rotated = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    tensors = (tensor for file in sorted(folder.glob("*.safetensors")) for tensor in load_file(file).items())
    for name, weights in tensors:
        heads = rotated.get(name.split(".")[-2])
        laid_out = interleave_halves(weights, heads) if heads else weights
        precision = numpy.float32 if weights.ndim == 1 else numpy.float16
        writer.add_tensor(names.get_name(name, try_suffixes=(".weight",)), laid_out.astype(precision))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    convert(*sys.argv[1:])
