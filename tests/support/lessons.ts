import { readFileSync } from 'node:fs';
import { lessonRecordingPath, unpackRecording } from '../../src/lib/app/session/recording';
import { keyOf } from '../../src/lib/app/session/requests';
import { claimReading, holds } from '../../src/lib/features/stories/lessons/readings';

export const recordingOf = ({ basis }) =>
	unpackRecording(readFileSync(`static/${lessonRecordingPath(basis)}`));

/** Answers from a recording alone. */
export const replay =
	(results, asked = new Set()) =>
	async (name, request) => {
		const key = keyOf(name, request);
		if (!results[key]) throw new Error(`Run npm run record. This is missing: ${key}`);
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
