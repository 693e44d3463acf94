"""Write a trained network as ONNX, with its steps fused and its weights rounded to seven bits."""

import tempfile
from pathlib import Path

import onnx
import torch
from onnxruntime import GraphOptimizationLevel, InferenceSession, SessionOptions
from onnxruntime.quantization import quantize_dynamic
from onnxruntime.transformers.optimizer import optimize_model

from training.network import Network

INPUTS = ["tokens", "sides", "hints"]
OLDEST_FORMAT = 9  # so that the oldest onnxruntime that we name reads it


def export(network: Network, path: Path) -> None:
    sample, by_token = torch.ones(1, 9, dtype=torch.long), {1: "length"}
    with tempfile.TemporaryDirectory() as scratch:
        plain, fused, rounded = (Path(scratch, name) for name in ("plain.onnx", "fused.onnx", "rounded.onnx"))
        torch.onnx.export(
            network.cpu().eval(), (sample, sample.clone(), sample.clone()), plain, dynamo=False, opset_version=17,
            input_names=INPUTS, output_names=["facts", "roles", "links"],
            dynamic_axes=dict.fromkeys([*INPUTS, "roles"], by_token) | {"links": by_token | {2: "length"}},
        )  # fmt: skip
        graph = optimize_model(str(plain), opt_level=0).model
        graph.opset_import.append(onnx.helper.make_opsetid("com.microsoft", 1))
        onnx.save(graph, fused)
        heads = [node.name for node in graph.graph.node if "/dense" not in node.name and node.op_type == "MatMul"]
        quantize_dynamic(
            fused, rounded, ["MatMul", "Gather"], per_channel=True, reduce_range=True,
            nodes_to_exclude=[name for name in heads if not name.startswith(("/query", "/key", "/value"))],
            extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
        )  # fmt: skip
        options = SessionOptions()
        options.graph_optimization_level = GraphOptimizationLevel.ORT_ENABLE_EXTENDED
        options.optimized_model_filepath = str(path)
        InferenceSession(rounded, options)
    model = onnx.load(path)
    model.ir_version = OLDEST_FORMAT
    used = {node.domain for node in model.graph.node}
    kept = [one for one in model.opset_import if one.domain in used]
    del model.opset_import[:]
    model.opset_import.extend(kept)
    onnx.save(model, path)
