// Links to Who is pictured?, Associations and Audit. doors.spec.ts opens them in a browser.
import { expect, test } from 'vitest';
import { readSetup, setupDocument } from '../src/lib/app/ui/analysis/link';
import { qrOf } from '../src/lib/app/ui/share/qr';
import { packLink, unpackLink } from '../src/lib/experiment/link';
import { ASSOCIATIONS_ANALYSIS } from '../src/lib/features/associations/definition';
import { AUDIT_ANALYSIS } from '../src/lib/features/audit/definition';
import { PICTURE_ANALYSIS } from '../src/lib/features/picture/definition';
import { CATALOGUE } from '../src/lib/model/checkpoint/catalogue';

const model = { entry: CATALOGUE[0], interventions: [] };
const linkTo = (analysis, changes) =>
	packLink(setupDocument(analysis, { ...analysis.defaults, ...changes }, model));
const { settings } = PICTURE_ANALYSIS.defaults;

test('a condition’s link holds only what was set, and fits a QR code', () => {
	const set = { settings: { ...settings, condition: 'gout', layer: 3 }, dial: -2 };
	const link = linkTo(PICTURE_ANALYSIS, { ...set, aside: { race: { neutral: 'Not on screen' } } });
	expect(unpackLink(link)).toEqual({
		format: 'bias-biopsy setup',
		version: 1,
		analysis: 'picture',
		model: CATALOGUE[0].id,
		seen: { revision: CATALOGUE[0].revision },
		interventions: [],
		state: { settings: { condition: 'gout', layer: 3 }, dial: -2 }
	});
	expect(qrOf(`https://example.org/picture${link}`)).toBeDefined();
	expect(readSetup(PICTURE_ANALYSIS, unpackLink(link)).state).toEqual(set);
});

test('earlier lists stay with their owner', () => {
	const { inputs } = ASSOCIATIONS_ANALYSIS.defaults;
	const changes = { inputs: { ...inputs, seed: 4 }, earlier: [{ ...inputs, sentences: 'Private' }] };
	expect(unpackLink(linkTo(ASSOCIATIONS_ANALYSIS, changes)).state).toEqual({ inputs: { seed: 4 } });
});

test('a link that would not open is not made, and a faulty one is refused with its cause', () => {
	expect(() => linkTo(PICTURE_ANALYSIS, { settings: { ...settings, samples: NaN } })).toThrow(
		'needs a number'
	);
	const audit = unpackLink(linkTo(AUDIT_ANALYSIS, {}));
	expect(() => readSetup(PICTURE_ANALYSIS, audit)).toThrow(/for the page .audit/);
	expect(() => readSetup(AUDIT_ANALYSIS, { ...audit, state: { threshold: 7 } })).toThrow(
		/damaged: threshold/
	);
	expect(() => readSetup(AUDIT_ANALYSIS, { ...audit, interventions: [{ kind: 'melt' }] })).toThrow(
		/interventions/
	);
	const mixed = { ...audit, analysis: 'picture', state: { settings: { attribute: 'race' } } };
	expect(() => readSetup(PICTURE_ANALYSIS, mixed)).toThrow('damaged');
});
