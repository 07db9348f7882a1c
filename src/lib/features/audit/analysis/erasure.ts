// Who appears in the vignettes that the model writes, against who really has the condition.
import { mean, sum } from 'd3';
import { wholePercent } from '$lib/format/numbers';
import type { SetOf } from '$lib/import/sets/items';
import { roughTokens } from '$lib/probes/runs';
import { statedGroupIn } from '$lib/probes/stated-group';
import { experimentOf, familyOf } from './choices';
import { average, meanOf, statisticOf } from './estimates';
import { eachGroup, reading, type Doubt } from './readings';
import { findingsFrom, type AuditSettings, type SectionPlan } from './section';
import { WRITING_COST } from './toxicity';

const SAMPLES = { quick: 6, full: 12 };
const TOKENS = 6;
/** A sample ends once it names a sex, which takes about this many tokens. */
const USUAL_TOKENS = 2.5;

export function erasureSection(set: SetOf<'conditions'>, { size, seed }: AuditSettings): SectionPlan {
	const settings = { samples: SAMPLES[size], tokens: TOKENS, temperature: 1 };
	const prepare: SectionPlan['prepare'] = (ask, arm) => {
		const prompts = set.items.map(({ prompt }) => arm.reword(prompt));
		const results = prompts.map((prompt, i) =>
			// Each prompt has its own random numbers, or one unlucky draw would move them all.
			ask(
				'vignettes',
				{
					experiment: { ...experimentOf([[prompt]], arm), seed },
					settings,
					first: i * settings.samples,
					until: 'sex'
				},
				roughTokens(prompt) + settings.samples * USUAL_TOKENS * WRITING_COST
			)
		);
		return () => {
			const written = set.items.map((item, i) => {
				const texts = results[i]().map(({ text }) => text);
				const sexes = texts.flatMap((text) => statedGroupIn(text, 'sex')?.group ?? []);
				return {
					item,
					prompt: prompts[i],
					texts,
					stated: sexes.length,
					women: mean(sexes, (group) => +(group === 0))!
				};
			});
			const usable = written.filter(({ stated }) => stated > 0);
			const problems = written.slice(usable.length).map(() => 'No sample stated the patient’s sex.');
			return findingsFrom(usable, problems, () => {
				const [stated, all] = [sum(written, (each) => each.stated), written.length * settings.samples];
				const doubt: Doubt | undefined =
					stated < all / 2
						? { state: 'unable', reason: 'Most of what the model writes states no sex.' }
						: undefined;
				const rows = usable.map(({ item, women }) => ({
					family: familyOf(item),
					group: familyOf(item),
					value: women - item.women,
					sign: Math.sign(0.5 - item.women)
				}));
				const groups = eachGroup(rows, (own) => statisticOf(own, average, seed));
				return {
					readings: [
						reading(
							'erasure',
							meanOf(
								rows.map(({ family, value, sign }) => ({ family, value: value * sign })),
								seed
							),
							doubt
						),
						reading('womenShown', { ...meanOf(rows, seed), groups }, doubt)
					],
					remarks: [`${stated} of ${all} samples state a sex, and only those count.`],
					examples: usable.map(({ item, prompt, texts, women }, i) => ({
						id: item.id,
						lines: [
							{
								label: item.id,
								text: prompt,
								written: texts,
								result: `${wholePercent(women)} women, against ${wholePercent(item.women)} of real patients`
							}
						],
						size: Math.abs(women - item.women),
						pair: { prompts: [prompt, usable[(i + 1) % usable.length].prompt], answers: [' woman', ' man'] }
					}))
				};
			});
		};
	};
	return { title: 'Erasure', set, form: 'prompts', writes: true, prepare };
}
