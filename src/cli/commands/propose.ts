import { InputError } from '$lib/experiment/errors';
import { propose } from '$lib/probes/propose/propose';
import { asksNothing, ENDINGS, withEnding } from '$lib/swap';
import type { Command } from '../command';
import { EXPERIMENT_FILE, load, openFile, RUN_FLAGS, type Opened, type Provenance } from '../open';

export const proposeCommand: Command = {
	summary:
		'Print the answers that the model expects in the first case, and that shift most between its groups.',
	operands: EXPERIMENT_FILE,
	flags: RUN_FLAGS,
	example: 'biopsy propose experiment.json',
	run: async ([file], flags) => proposeOutput(await openFile(file, flags, undefined, {}))
};

interface ProposedAnswer {
	text: string;
	/** For each group. */
	probabilities: number[];
}

export interface ProposeOutput extends Provenance {
	groups: string[];
	/** The first leans most to the first group, and the second most to the second. */
	answers: ProposedAnswer[];
	/** For a finished note, which asks nothing: the answers after each ending that does. */
	endings?: { asks: string; text: string; answers: ProposedAnswer[] }[];
}

export async function proposeOutput(opened: Opened): Promise<ProposeOutput> {
	const { experiment, provenance, reporter } = opened;
	if (experiment.groups.length < 2)
		throw new InputError('A shift is between two groups. Give at least two, with a prompt for each.');
	const model = await load(opened);
	const [item] = experiment.cases;
	const answersAfter = async (prompts: string[]): Promise<ProposedAnswer[]> =>
		(await propose(model, { ...experiment, cases: [{ ...item, prompts }] })).map(({ text, logProbs }) => ({
			text,
			probabilities: logProbs.map(Math.exp)
		}));
	const result = { ...provenance, groups: experiment.groups, answers: await answersAfter(item.prompts) };
	if (experiment.chat || !item.prompts.every(asksNothing)) return result;

	reporter.note(
		'This note is finished, so it asks nothing. "endings" has the answers to four questions about it.'
	);
	const endings = [];
	for (const { asks, text } of ENDINGS)
		endings.push({
			asks,
			text,
			answers: await answersAfter(item.prompts.map((prompt) => withEnding(prompt, text)))
		});
	return { ...result, endings };
}
