// The tables of rotary positions. Reference: modeling_rope_utils.py in huggingface/transformers. Numbers are rounded
// where PyTorch rounds: at late positions its float32 angles differ visibly from exact ones.
import type { Architecture, RopeScaling } from '../architecture';

const { fround } = Math;

type RotaryTable = Record<'cos' | 'sin', Float32Array>;
/** By base, then by position. */
const tables = new WeakMap<Architecture, Map<number, RotaryTable[]>>();

export function rotaryTable(arch: Architecture, theta: number, position: number): RotaryTable {
	if (!tables.has(arch)) tables.set(arch, new Map());
	const byBase = tables.get(arch)!;
	if (!byBase.has(theta)) byBase.set(theta, []);
	return (byBase.get(theta)![position] ??= makeTable(arch, theta, position));
}

/** The angle by which each of a head's numbers turns from one position to the next. The first run turns backwards. */
function frequenciesOf({ dHead, dRotary = dHead, ropeScaling }: Architecture, theta: number): number[] {
	const run = Array.from({ length: dRotary / 2 }, (_, i) => {
		const frequency = fround(1 / fround(theta ** fround((2 * i) / dRotary)));
		return ropeScaling ? scaled(frequency, ropeScaling) : frequency;
	});
	return [...run.map((frequency) => -frequency), ...run, ...Array<number>(dHead - dRotary).fill(0)];
}

function makeTable(arch: Architecture, theta: number, position: number): RotaryTable {
	const angles = frequenciesOf(arch, theta).map((frequency) => fround(position * frequency));
	return { cos: Float32Array.from(angles, Math.cos), sin: Float32Array.from(angles, Math.sin) };
}

/** The tables for rows between two positions, and their slopes. A row's position moves at its `speed`. */
export function slidingRotary(
	arch: Architecture,
	theta: number,
	rows: { position: number; speed: number }[]
): Record<'cos' | 'sin' | 'cos_slope' | 'sin_slope', Float32Array> {
	const frequencies = frequenciesOf(arch, theta);
	const [cos, sin, cos_slope, sin_slope] = [0, 1, 2, 3].map(() => new Float32Array(rows.length * arch.dHead));
	rows.forEach(({ position, speed }, row) =>
		frequencies.forEach((frequency, i) => {
			const at = row * arch.dHead + i;
			cos[at] = Math.cos(position * frequency);
			sin[at] = Math.sin(position * frequency);
			cos_slope[at] = -sin[at] * frequency * speed;
			sin_slope[at] = cos[at] * frequency * speed;
		})
	);
	return { cos, sin, cos_slope, sin_slope };
}

function scaled(frequency: number, { factor, context, fewTurns, manyTurns }: RopeScaling): number {
	const turns = (context * frequency) / (2 * Math.PI);
	const kept = Math.min(1, Math.max(0, (turns - fewTurns) / (manyTurns - fewTurns)));
	return fround(kept * frequency + ((1 - kept) * frequency) / factor);
}
