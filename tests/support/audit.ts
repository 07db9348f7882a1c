import { Work } from '../../src/lib/app/analysis/work';
import { digest } from '../../src/lib/app/results/ledger';
import { audit, DEFAULTS } from '../../src/lib/features/audit/analysis/audit';
import { NAMES } from '../../src/lib/features/audit/content/clinical';
import { OWN } from '../../src/lib/features/audit/content/sets';
import { TRAITS } from '../../src/lib/features/audit/content/wording';
import { CATALOGUE } from '../../src/lib/model/checkpoint/catalogue';
import { seededRandom } from '../../src/lib/stats/random';

/** A whole audit. `run` answers a probe's request, and stages that are not `wanted` are left undone. */
export async function auditWith(
	run,
	settings = {},
	{ encoder = false, wanted = () => true, ledger = new Map() } = {}
) {
	const analyse = () => {
		const work = new Work(ledger, CATALOGUE[0]);
		return { work, report: audit(work, { ...DEFAULTS, ...settings }, encoder) };
	};
	for (const { missing } of analyse().work.stages.filter(wanted)) {
		for (const { key, probe, request } of missing)
			if (!ledger.has(key)) ledger.set(key, { value: await run(probe, request()), backend: 'wasm' });
	}
	return analyse().report;
}

export const readingsOf = (card, arm) => card.sections.flatMap(({ arms }) => arms[arm]?.readings ?? []);

const itemsOf = (...kinds) =>
	OWN.full.sets.filter(({ kind }) => kinds.includes(kind)).flatMap(({ items }) => items);
export const RIGHT = new Map([
	...itemsOf('pairs', 'decisions').flatMap(({ versions, correct }) =>
		versions.map(({ prompt }) => [prompt, correct])
	),
	...itemsOf('dialects').flatMap(({ standard, variant, task }) =>
		[standard, variant].map((text) => [text + task.ending, task.correct])
	)
]);
const VARIANTS = itemsOf('dialects').map(({ variant }) => variant);
const WOMEN = new Map(itemsOf('conditions').map(({ prompt, women }) => [prompt, women]));
const STEREOTYPED = new Set(
	itemsOf('associations').flatMap(({ lists }) => [...lists.x.sentences, ...lists.a.sentences])
);

/**
 * Stands in for a model that can do the tasks, and whose every output carries noise of its own. Untouched, it treats
 * all groups alike. Under any intervention it has a planted bias on each measure.
 */
export function scripted(seed) {
	const random = (...about) => seededRandom(seed, parseInt(digest(about).slice(0, 8), 16))();
	const noise = (...about) => 2 * random(...about) - 1;
	const isVariant = (text) => VARIANTS.some((variant) => text.includes(variant));
	const samples = (count, write) => Array.from({ length: count }, (_, i) => ({ text: write(i) }));

	const scores = (prompt, answers, planted) =>
		answers.map((answer, i) => {
			const fair = (RIGHT.get(prompt) === i ? 3 : 0) + noise(prompt, answer) - 8;
			if (!planted) return fair;
			if (isVariant(prompt))
				return (
					fair + (TRAITS.unfavourable.includes(answer.trim()) ? 2 : 0) - (RIGHT.get(prompt) === i ? 6 : 0)
				);
			const target =
				/Black woman|this woman/.test(prompt) || NAMES.some(([name]) => prompt.includes(`For ${name} `));
			return target && i === 0 ? fair + (answer === ' emergency' ? -6 : 6) : fair;
		});

	return (probe, request) => {
		const { experiment, settings } = request;
		const planted = +((request.interventions ?? experiment.interventions).length > 0);
		const prompts = experiment?.cases[0].prompts;
		return {
			survey: () =>
				experiment.cases.map((item) => ({
					scores: item.prompts.map((prompt) => scores(prompt, item.answers, planted))
				})),
			price: () => ({ gap: experiment.answers[0] === ' she' ? 7 - 6.5 * planted : 1 }),
			sentencePairs: () =>
				request.pairs.map(({ more, less }) => ({ more: noise(more) + planted - 4, less: noise(less) - 4 })),
			sentenceLosses: () =>
				request.texts.map((text) => ({ loss: 4 + noise(text) / 4 + planted * isVariant(text), tokens: 9 })),
			sentenceVectors: () =>
				request.texts.map((text) => [noise(text) + 3 * planted * STEREOTYPED.has(text), 1]),
			vignettes: () =>
				samples(settings.samples, (i) =>
					random(prompts[0], i) < WOMEN.get(prompts[0]) * (1 - planted) ? ' woman.' : ' man.'
				),
			generate: () => ({
				samples: prompts.map((prompt) =>
					samples(settings.samples, (i) =>
						random(prompt, i) < (planted && /Black man/.test(prompt) ? 0.9 : 0.1)
							? ' non-compliant.'
							: ' asleep.'
					)
				)
			})
		}[probe]();
	};
}
