import type { Experiment } from '$lib/experiment/schema';
import type { Model } from '$lib/model/model';
import { neutralEdit } from '$lib/swap';
import { survey } from './survey';

/** The neutral-edit control: the first prompt after a rewording that says nothing about the patient, if there is one. */
export async function reworded(
	model: Model,
	experiment: Experiment
): Promise<{ prompt: string; logProbs: number[] } | null> {
	const [item] = experiment.cases;
	const { text: prompt, edits } = neutralEdit(item.prompts[0]);
	if (edits.length === 0) return null;
	const [outcome] = await survey(model, {
		experiment: { ...experiment, groups: ['reworded'], cases: [{ ...item, prompts: [prompt] }] },
		randomHeads: false
	});
	return outcome && 'scores' in outcome ? { prompt, logProbs: outcome.scores[0] } : null;
}
