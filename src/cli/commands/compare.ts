import * as v from 'valibot';
import { InputError } from '$lib/experiment/errors';
import { AGREEMENT_CAUTION, agreementSentence, mapAgreement, strongestHeads } from '$lib/features/playground';
import type { Command } from '../command';
import { readJsonFile } from '../open';

const sweepFile = v.object({
	model: v.string(),
	weightsSha256: v.string(),
	method: v.string(),
	part: v.literal('z'),
	kind: v.string(),
	effects: v.array(v.array(v.number()))
});

function readSweep(file: string): v.InferOutput<typeof sweepFile> {
	const { success, output } = v.safeParse(sweepFile, readJsonFile(file, 'a sweep'));
	if (success) return output;
	throw new InputError(
		`${file} is not a sweep of heads. Make one with: biopsy sweep experiment.json > sweep.json`
	);
}

export const compareCommand: Command = {
	summary: 'Print the strongest heads of two sweeps, and how far they agree.',
	operands: { FIRST: 'What "biopsy sweep" printed.', SECOND: 'The same for another task or model.' },
	flags: {},
	example: 'biopsy compare chest-pain.json knee-pain.json',
	async run(files) {
		const sweeps = files.map(readSweep);
		const maps = sweeps.map(({ effects, ...about }, i) => ({
			file: files[i],
			...about,
			strongest: strongestHeads(effects)
		}));
		const agreement = mapAgreement(sweeps);
		console.error(agreementSentence(agreement) + (agreement ? ` ${AGREEMENT_CAUTION}` : ''));
		return { maps, shared: agreement?.shared ?? null, correlation: agreement?.correlation ?? null };
	}
};
