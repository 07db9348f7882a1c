import { readFileSync } from 'node:fs';
import { resultKey } from '../../src/lib/app/results/ledger';
import { recordingPath, unpackRecording } from '../../src/lib/app/results/recording';
import { askUntilFound } from '../../src/lib/features/playground';
import { holds, readClaim } from '../../src/lib/features/stories/lessons/readings';
import { claimsOf } from '../../src/lib/features/stories/lessons/wording';
import { recordingNameOf, withRecordedSlide } from '../../src/lib/features/stories/recording';

export const fileOf = ({ basis }) => `static/${recordingPath(recordingNameOf(basis))}`;
export const recordingOf = (story) => unpackRecording(readFileSync(fileOf(story)));

/** A shipped story as the editor opens it. */
export const withSlides = (story, recording = recordingOf(story)) => ({
	...story,
	scenes: story.scenes.map((scene) => withRecordedSlide(scene, recording))
});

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

export async function measureClaims({ scenes }, layers, ask) {
	const rows = [];
	for (const scene of scenes) {
		for (const claim of claimsOf(scene)) {
			const subject = { model: scene.draft.model, layers };
			const value = await askUntilFound((find) => readClaim(claim, scene, subject, find), ask);
			const { name, measure, expect } = claim;
			rows.push({ step: scene.title, name, measure, expect, value, holds: holds(claim, value) });
		}
	}
	return rows;
}

export const failingClaims = async (...args) => (await measureClaims(...args)).filter((row) => !row.holds);

/** A lesson's scenes in the words of the first release, to compare with a sample of that. */
export const asReleased = ({ title, summary, basis, scenes }) => ({
	title,
	summary,
	basis,
	model: scenes[0].draft.model,
	steps: scenes.map(
		({ title, view, template, choices, contrasts, draft, step: { prediction, ...step } }) => ({
			title,
			panel: view === 'map' ? 'heads' : view,
			...(template !== undefined && { vignette: template, choices }),
			...(contrasts && { contrasts, answers: draft.answers }),
			parts: draft.interventions.map(
				({ layer, head }) => `L${layer}${head === undefined ? ' MLP' : `H${head}`}`
			),
			...prediction,
			...step
		})
	)
});

/** The same sample without the fields that its panel never read. */
export const shownIn = ({ steps, ...lesson }) => ({
	...lesson,
	steps: steps.map(({ vignette, choices, contrasts, answers, ...step }) => ({
		...step,
		...(step.panel !== 'cohort' && { vignette, choices }),
		...(!['cohort', 'crowd', 'layers', 'dial'].includes(step.panel) && { contrasts, answers })
	}))
});
