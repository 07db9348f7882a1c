import type { InferenceSession, Tensor } from 'onnxruntime-web';
import type { Feed } from '../backend';

/** What onnxruntime-web and onnxruntime-node have in common. */
export interface OnnxRuntime {
	InferenceSession: typeof InferenceSession;
	Tensor: typeof Tensor;
}

/** onnxruntime-web mounts external data by name for the whole module, so sessions made at once swap weights silently. */
let creating: Promise<unknown> = Promise.resolve();

export function createSession(
	ort: OnnxRuntime,
	file: Uint8Array,
	options: InferenceSession.SessionOptions
): Promise<InferenceSession> {
	const session = creating.then(() => ort.InferenceSession.create(file, { logSeverityLevel: 3, ...options }));
	creating = session.catch(() => {});
	return session;
}

export function dataTypeOf({ data }: Feed<Float32Array | Int32Array>): 'int32' | 'float32' {
	return data instanceof Int32Array ? 'int32' : 'float32';
}
