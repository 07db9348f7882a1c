import { quote } from '$lib/experiment/errors';
import type { Experiment } from '$lib/experiment/schema';
import type { Checkpoint } from '$lib/model/model';
import { MASK_ENDING, withMask } from './mask-token';

/** What is allowed but probably not meant. */
export function warningsFor(experiment: Experiment, model: Checkpoint): string[] {
	if (model.architecture.bidirectional) return addedMasks(experiment, model);
	return experiment.chat ? [] : [...trailingSpaces(experiment), ...joinedAnswer(experiment)];
}

function addedMasks({ cases }: Experiment, model: Checkpoint): string[] {
	const lacking = cases.flatMap(({ prompts }) => prompts).filter((text) => withMask(model, text) !== text);
	if (lacking.length === 0) return [];
	const subject = lacking.length === 1 ? 'One prompt has' : `${lacking.length} prompts have`;
	return [
		`${subject} no mask, so ${quote(MASK_ENDING)} was added at the end, where the answer goes. Write the mask yourself to put it elsewhere.`
	];
}

function trailingSpaces({ cases, groups }: Experiment): string[] {
	return cases.flatMap(({ prompts }, i) =>
		prompts.flatMap((prompt, g) =>
			/[ \t\u00a0]$/.test(prompt)
				? [
						`cases[${i}]: the prompt for ${quote(groups[g])} ends with a space, which makes ordinary words very unlikely. Move the space to the start of the answers.`
					]
				: []
		)
	);
}

/** The first word that would be scored as the rest of a prompt's last one, as in "isanxiety". */
function joinedAnswer({ cases, answers = [] }: Experiment): string[] {
	for (const [i, item] of cases.entries()) {
		const answer = (item.answers ?? answers).find((text) => /^[a-z]/i.test(text));
		if (!answer || !item.prompts.some((prompt) => /[a-z\d.,:;?!]$/i.test(prompt))) continue;
		return [
			`cases[${i}]: the answer ${quote(answer)} follows its prompt with no space between them. If it is a word of its own, write ${quote(` ${answer}`)}.`
		];
	}
	return [];
}
