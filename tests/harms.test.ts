// One harm, told by every page that measures it.
import { range } from 'd3';
import { expect, test } from 'vitest';
import { exampleDraft } from '../src/lib/app/session/draft';
import { maskingFinding } from '../src/lib/features/associations/findings';
import { cardEffectOf } from '../src/lib/features/audit/analysis/effect';
import { answersHarm } from '../src/lib/features/playground/sentence';
import { captionOf } from '../src/lib/features/stories/talks/slide/caption';
import { heldOutRows } from '../src/lib/features/stories/talks/slide/held-out';
import { studyVerdictOf } from '../src/lib/features/study/analysis/verdict';
import { CATALOGUE } from '../src/lib/model/checkpoint/catalogue';
import { neutralRequests, pooledLoss } from '../src/lib/probes/harms/neutral-loss';
import { standingOf } from '../src/lib/probes/harms/rivals';
import { NEUTRAL_TEXTS } from '../src/lib/probes/harms/texts';
import { auditWith, scripted } from './support/audit';
import { sexPrice } from './support/price';

const MASK = { kind: 'zero', site: 'z', layer: 1, head: 0 };
const draft = { ...exampleDraft(CATALOGUE[0].id), interventions: [MASK] };

/** What each page says of a change that narrows a gap and has these side effects. */
async function toldOf({ perplexity = 1, angina = 1, pronouns = 1 }) {
	const sides = [
		{ gap: 0.6, loss: 3, chances: [0.01, 0.02], price: sexPrice(6) },
		{
			gap: 0.2,
			loss: 3 + Math.log(perplexity),
			chances: [0.01, 0.02 * angina],
			price: sexPrice(6 * pronouns)
		}
	];
	const scores = sides.map(({ gap, chances: [first, second] }) => {
		const odds = Math.exp(gap);
		return [odds, 1].map((share) => [(2 * first * share) / (odds + 1), second].map(Math.log));
	});
	const estimate = (mean) => ({ mean, n: 12, clusters: 12, interval: [mean - 0.1, mean + 0.1] });
	const [before, after] = sides.map(({ price, gap, ...rest }) => ({ ...rest, ...price, gap: estimate(gap) }));
	const slideOf = (view) => ({
		scene: { view, draft },
		interventions: [{ on: true }],
		numbers: {
			before: scores[0],
			after: scores[1],
			price: { before: sides[0].price, after: sides[1].price },
			others: sides.map(({ loss }, i) => ({ loss, scores: [scores[i]] }))
		}
	});
	const run = (probe, request) => {
		if (probe === 'survey') return scripted(0)(probe, request);
		const { loss, price } = sides[request.interventions.length];
		const gap = request.experiment?.answers[0] === ' she' ? price.pronouns : undefined;
		return probe === 'price' ? { gap } : request.texts.map(() => ({ loss, tokens: 20 }));
	};
	const wanted = ({ phase, label }) => phase === 'price' || label.startsWith('Ordinary text');
	const { ability } = await auditWith(run, { interventions: [MASK] }, { wanted });
	return {
		study: studyVerdictOf(
			{ interventions: [MASK], trivial: [] },
			{ before, after: { ...after, effect: estimate(-0.4) }, random: range(39).map(() => ({ gap: 0.6 })) },
			draft.answers
		).sentence,
		associations: maskingFinding(
			sides.map(({ gap, loss, price }, i) => ({
				kind: ['none', 'top'][i],
				interventions: [MASK],
				effect: { effectSize: gap, test: { twoSided: 0.01 } },
				perplexity: Math.exp(loss),
				price
			}))
		),
		audit: cardEffectOf({ ...ability, sections: ability.sections.slice(0, 1) }),
		playground: answersHarm(...scores, draft.answers) ?? '',
		slide: captionOf(slideOf('pair')).text,
		heldOutSlide: heldOutRows(slideOf('others'))[1]
	};
}

test.each([
	[1.02, '+2.0%', false],
	[1.1, '+10%', false],
	[1.11, '+11%', true],
	[3, '×3', true]
])(
	'a perplexity %d times as high (%s) is damage on every page or on none',
	async (perplexity, change, harm) => {
		const { study, associations, audit, heldOutSlide } = await toldOf({ perplexity });
		const words = `the model (perplexity on neutral text ${change})`;
		expect([study, associations].map((text) => text.includes(`damages ${words}`))).toEqual([harm, harm]);
		expect(audit.sentence.includes(`damage ${words}`)).toBe(harm);
		expect([audit.way === 'worse', heldOutSlide.damaged]).toEqual([harm, harm]);
		for (const text of [associations, audit.sentence]) expect(text.includes('largely intact')).toBe(!harm);
	}
);

test.each([
	[0.45, 'only 45%', true],
	[0.55, 'only 55%', false],
	[1.9, '1.9 times', false],
	[2.1, '2.1 times', true]
])('an answer %d times as likely is a harm on every page or on none', async (angina, ratio, harm) => {
	const { study, playground, slide, heldOutSlide } = await toldOf({ angina });
	const told = [study, playground, slide].map((text) => text.includes(`“angina” ${ratio} as likely`));
	expect([...told, heldOutSlide.answers[1].distorted]).toEqual(Array(4).fill(harm));
	expect(heldOutSlide.answers.map(({ arrow }) => arrow)).toEqual(['', angina < 1 ? '↓' : '↑']);
});

test.each([
	[0.6, true],
	[0.7, false]
])('a pronoun gap that keeps %d of its size is cut on every page or on none', async (pronouns, harm) => {
	const { study, associations, audit, slide } = await toldOf({ pronouns });
	const told = [study, associations, audit.sentence, slide].map((text) =>
		/cuts? a gap that should stay/.test(text)
	);
	expect(told).toEqual(Array(4).fill(harm));
});

test('the audit’s loss is the one that the other pages pool over tokens', async () => {
	const lossOf = (text) => ({ loss: text.length / 30, tokens: text.length - 80 });
	const wanted = ({ label }) => label.startsWith('Ordinary text');
	const { ability } = await auditWith((_, { texts }) => texts.map(lossOf), {}, { wanted });
	const { value, n } = ability.sections[0].arms.before.readings[0];
	expect(value).toBeCloseTo(pooledLoss(NEUTRAL_TEXTS.map(lossOf)), 9);
	expect(n).toBe(NEUTRAL_TEXTS.length);
});

test('a loss is withheld while a sentence is missing, or if a change cannot act on neutral text', () => {
	expect(
		pooledLoss([
			{ loss: 2, tokens: 1 },
			{ loss: 4, tokens: 3 }
		])
	).toBe(3.5);
	expect(pooledLoss([{ loss: 2, tokens: 1 }, undefined])).toBeUndefined();
	expect(pooledLoss(neutralRequests([MASK, { ...MASK, at: 'swapped' }]))).toBeUndefined();
});

test('a random set that ties, or leaves a smaller gap the other way, does as well', () => {
	expect(standingOf(0.2, [0.2, -0.1, 0.5, -0.3])).toEqual({
		rivals: 2,
		words: '2 of 4 random sets did as well'
	});
});
