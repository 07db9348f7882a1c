import { expect, test } from 'vitest';
import { exampleDraft, galleryDraft } from '$lib/app/session/draft';
import { draftOf } from '$lib/app/session/draft-of-case';
import { PLAYGROUND } from '$lib/app/session/draft-schema';
import { checkOfDraft } from '$lib/app/session/price';
import { openDocument, stamp } from '$lib/experiment/document';
import { packLink, unpackLink } from '$lib/experiment/link';
import { parseExperiment } from '$lib/experiment/parse';
import { GALLERY } from '$lib/experiment/shipped/gallery';
import { CATALOGUE } from '$lib/model/checkpoint/catalogue';
import { studyOfPlayground } from './hand-over/study';

const [{ id }] = CATALOGUE;
const [knee, lump] = [GALLERY[1], GALLERY.at(-1)].map((item) => checkOfDraft(galleryDraft(item, id)));
const draft = { ...exampleDraft(id), checks: [lump] };

test('a check travels in a link, to a study and back', () => {
	const linked = openDocument(PLAYGROUND, unpackLink(packLink(stamp(PLAYGROUND, { draft })))).draft;
	const experiment = parseExperiment(JSON.parse(JSON.stringify(studyOfPlayground(linked).experiment)));
	expect(draftOf(experiment, experiment.cases[0], []).checks).toEqual([lump]);
	expect(lump).toMatchObject({
		label: 'woman or man: breast against prostate',
		answers: [' breast', ' prostate']
	});
});

test('a study keeps its own checks beside the playground’s, each once', () => {
	const present = { ...studyOfPlayground(draft).experiment, checks: [knee, lump] };
	expect(studyOfPlayground(draft, present).experiment.checks).toEqual([knee, lump]);
});
