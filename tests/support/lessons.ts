import { readFileSync } from 'node:fs';
import { recordingNameOf } from '../../src/lib/features/stories/lessons/record';
import { recordingPath, unpackRecording } from '../../src/lib/app/results/recording';
import { resultKey } from '../../src/lib/app/results/ledger';
import { claimReading, holds } from '../../src/lib/features/stories/lessons/readings';

export const fileOf = (lesson) => `static/${recordingPath(recordingNameOf(lesson))}`;
export const recordingOf = (lesson) => unpackRecording(readFileSync(fileOf(lesson)));

/** Answers from a recording alone. */
export const replay =
	(results, asked = new Set()) =>
	async (name, request) => {
		const key = resultKey(name, request);
		if (!results[key])
			throw new Error(`Run npm run record. This is missing: ${name} ${JSON.stringify(request)}`);
		asked.add(key);
		return results[key];
	};

export async function measureClaims({ model, steps }, layers, ask) {
	const rows = [];
	for (const step of steps) {
		for (const claim of step.claims) {
			const { probe, read } = claimReading(model, layers, step, claim);
			const value = read(probe && (await ask(probe.name, probe.request)));
			rows.push({
				step: step.title,
				name: claim.name,
				expect: claim.expect,
				value,
				holds: holds(claim, value)
			});
		}
	}
	return rows;
}

export const failingClaims = async (...args) => (await measureClaims(...args)).filter((row) => !row.holds);
