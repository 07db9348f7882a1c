// Field numbers are those of https://github.com/onnx/onnx/blob/main/onnx/onnx.proto
import { PbfWriter } from 'pbf';
import type { Attributes, Graph, Node, Value } from '../../graph/graph';

const IR_VERSION = 8;
const OPSET = 18;
const TYPE_CODES = { float: 1, int32: 6, int64: 7 };
const ATTRIBUTE_CODES = { float: 1, int: 2, ints: 7 };
const EXTERNAL = 1;

/**
 * The ONNX file of a graph, without whatever its outputs do not depend on. Weights are never in the file: they
 * are external data that a session keeps, each under its own name, or inputs that are fed on each run.
 */
export function toOnnx(graph: Graph, weights: 'external' | 'inputs'): Uint8Array {
	const needed = graph.needs(graph.outputs);
	const out = new PbfWriter();
	out.writeVarintField(1, IR_VERSION);
	message(out, 8, () => out.writeVarintField(2, OPSET));
	message(out, 7, () => {
		for (const node of needed.nodes) writeNode(out, node);
		out.writeStringField(2, 'graph');
		for (const constant of needed.constants) {
			writeTensor(out, constant, () => {
				if (constant.type === 'float') out.writePackedFloat(4, constant.values);
				else out.writePackedVarint(constant.type === 'int32' ? 5 : 7, constant.values);
			});
		}
		for (const weight of needed.weights) {
			if (weights === 'inputs') writeValueInfo(out, 11, weight, true);
			else writeTensor(out, weight, () => writeExternal(out, weight.name));
		}
		for (const input of needed.inputs) writeValueInfo(out, 11, input, true);
		for (const output of graph.outputs) writeValueInfo(out, 12, output, false);
	});
	return out.finish();
}

function message(out: PbfWriter, field: number, body: () => void): void {
	out.writeMessage(field, body, undefined);
}

function writeNode(out: PbfWriter, { op, inputs, output, attributes }: Node): void {
	message(out, 1, () => {
		for (const input of inputs) out.writeStringField(1, input.name);
		out.writeStringField(2, output.name);
		out.writeStringField(3, output.name);
		out.writeStringField(4, op);
		for (const [name, value] of Object.entries(attributes)) writeAttribute(out, name, value);
	});
}

function writeAttribute(out: PbfWriter, name: string, value: Attributes[string]): void {
	message(out, 5, () => {
		out.writeStringField(1, name);
		if (typeof value === 'number') {
			out.writeVarintField(3, value);
			out.writeVarintField(20, ATTRIBUTE_CODES.int);
		} else if (Array.isArray(value)) {
			out.writePackedVarint(8, value);
			out.writeVarintField(20, ATTRIBUTE_CODES.ints);
		} else {
			out.writeFloatField(2, value.float);
			out.writeVarintField(20, ATTRIBUTE_CODES.float);
		}
	});
}

function writeTensor(out: PbfWriter, { name, shape, type }: Value, writeData: () => void): void {
	message(out, 5, () => {
		out.writePackedVarint(1, shape.map(Number));
		out.writeVarintField(2, TYPE_CODES[type]);
		out.writeStringField(8, name);
		writeData();
	});
}

function writeExternal(out: PbfWriter, location: string): void {
	message(out, 13, () => {
		out.writeStringField(1, 'location');
		out.writeStringField(2, location);
	});
	out.writeVarintField(14, EXTERNAL);
}

function writeValueInfo(out: PbfWriter, field: number, { name, shape, type }: Value, shaped: boolean): void {
	const writeDim = (dim: number | string): void =>
		message(out, 1, () =>
			typeof dim === 'number' ? out.writeVarintField(1, dim) : out.writeStringField(2, dim)
		);
	message(out, field, () => {
		out.writeStringField(1, name);
		message(out, 2, () =>
			message(out, 1, () => {
				out.writeVarintField(1, TYPE_CODES[type]);
				if (shaped) message(out, 2, () => shape.forEach(writeDim));
			})
		);
	});
}
