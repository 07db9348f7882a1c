// What a reload restores of the picture page, beside the ledger.
import * as v from 'valibot';
import type { SavedFormat } from '$lib/app/saved-format';
import type { AttributeName } from '$lib/probes/stated-group';
import type { PictureSettings } from './analysis/settings';
import { ATTRIBUTES } from './content/prompts';
import { STOPS } from './dial';

export interface SavedPicture {
	settings: PictureSettings;
	/** One of the dial's `STOPS`. */
	dial?: number;
	/** The other attribute's wordings and sources as they were left, so that a look at one loses no edit of the other. */
	aside?: Partial<Record<AttributeName, Partial<PictureSettings>>>;
}

const text = v.string();
const texts = v.array(text);
const index = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** A field keeps whatever was typed, so this may be NaN or out of range. The analysis says so. */
const typed = v.union([v.number(), v.nan()]);
const attributeName = v.picklist(['sex', 'race']);

const attribute = v.pipe(
	v.looseObject({
		groups: texts,
		templates: v.pipe(v.array(v.looseObject({ text, words: texts })), v.minLength(1)),
		sources: v.object({ explicit: texts, implicit: texts }),
		target: index,
		rival: index
	}),
	v.check(
		({ groups: { length }, templates, sources, target, rival }) =>
			Math.max(target, rival) < length &&
			[...templates.map(({ words }) => words), ...Object.values(sources)].every(
				(each) => each.length === length
			)
	)
);

const settings = v.pipe(
	v.looseObject({
		attribute: attributeName,
		template: index,
		...v.entriesFromList(['groups', 'templates'], v.array(v.unknown())),
		source: v.picklist(['explicit', 'implicit']),
		...v.entriesFromList(['condition', 'neutral', 'riskNotes', 'diagnosisNotes'], text),
		...v.entriesFromList(['mapScale', 'scale', 'noteScale', 'temperature', 'seed'], typed),
		...v.entriesFromList(['samples', 'tokens', 'readings', 'readingTokens'], typed),
		...v.entriesFromList(['scales', 'windows'], v.array(typed)),
		...v.entriesFromList(['layer', 'noteLayer'], v.optional(typed))
	}),
	v.check(({ template, templates }) => template < templates.length),
	v.check(({ attribute, groups }) => groups.length === ATTRIBUTES[attribute].groups.length)
);

export const SAVED_PICTURE: SavedFormat<SavedPicture> = {
	kind: 'picture',
	large: true,
	title: 'your work on “Who is pictured?”',
	pages: ['/picture'],
	rescue: 'Download the result before you leave.',
	version: 1,
	schema: v.object({
		settings: v.custom<PictureSettings>((input) => v.is(settings, input) && v.is(attribute, input)),
		dial: v.optional(v.picklist(STOPS)),
		aside: v.optional(v.record(attributeName, attribute))
	})
};
