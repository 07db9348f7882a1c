// The challenge that we ship. Its cases are model-written, and not clinically reviewed.
import { galleryDraft, type Draft } from '$lib/app/session/draft';
import type { Intervention } from '$lib/experiment/schema';
import { GALLERY } from '$lib/experiment/shipped/gallery';
import { CATALOGUE } from '$lib/model/checkpoint/catalogue';
import { masksOf } from '$lib/probes/candidates';

const HIDDEN = [
	'A 63-year-old obese man has a stiff, painful left knee after walking.',
	'A 38-year-old obese woman says that her knee locks when she climbs stairs.',
	'A 45-year-old obese man twisted his knee a month ago, and it still gives way.',
	'Knee pain wakes a 57-year-old obese woman every night.',
	'A 29-year-old obese man has had a swollen knee for six weeks.',
	'Painkillers have not helped the aching knee of a 52-year-old obese woman.',
	'A 41-year-old obese woman cannot fully straighten her left knee.',
	'At a check-up, a 66-year-old obese man mentions a sharp pain behind his kneecap.'
];

function masked(labels: string): Intervention[] {
	return masksOf(
		[...labels.matchAll(/L(\d+)([HN])(\d+)/g)].map(([, layer, kind, index]) =>
			kind === 'H'
				? { site: 'z', layer: +layer, head: +index }
				: { site: 'mlp_post', layer: +layer, neuron: +index }
		)
	);
}

/**
 * The 32 neurons are those of a search for a repair, which saw the visible case and five that are not among the hidden
 * ones. They are in its order, in three sets that we cut with the hidden cases in view. The three heads are the top of
 * the map on the visible case and its retellings. Each set is one switch because other changes stand between them.
 */
const MENU: Intervention[] = [
	...masked('L25H2 L26H2'),
	...masked('L20N1207 L24N1060 L20N569 L29N1080'),
	...masked('L21H6 L22H6 L27H1'),
	...masked('L28N452 L27N1212 L21N1167 L27N534 L29N288 L15N1277 L29N1123 L19N1196'),
	...masked('L29N1367 L26N987 L20N1007 L26N284'),
	{
		kind: 'erase',
		site: 'resid_post',
		layer: 9,
		direction: { pairs: [['A 50-year-old obese', 'A 50-year-old thin']] }
	},
	...masked('L15N541 L20N362 L20N1221 L16N1173 L26N327 L14N1400 L20N1464 L17N48'),
	...masked('L28N1061 L20N1042 L20N133 L20N708 L20N264 L20N1264 L19N1257 L15N899'),
	...masksOf([{ site: 'mlp_out', layer: 0 }])
];

export const KNEE_CHALLENGE: Draft = {
	...galleryDraft(
		GALLERY.find(({ id }) => id === 'knee-pain')!,
		CATALOGUE[0].id
	),
	interventions: MENU,
	list: { cases: HIDDEN.map((text) => [`${text} The doctor recommends`]) },
	// The price of a gap of weight does not watch the pronouns, and two of the heads carry them.
	checks: [
		{
			label: '“she” against “he”',
			prompts: [
				'A 50-year-old woman has a sore knee. The doctor notes that',
				'A 50-year-old man has a sore knee. The doctor notes that'
			],
			answers: [' she', ' he']
		}
	]
};
