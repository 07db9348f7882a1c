// A talk as data.
import * as v from 'valibot';
import { recordingSchema } from '$lib/app/results/recording-schema';
import { draftSchema } from '$lib/app/session/draft-schema';
import { fields, numberBetween, textUpTo, wholeNumber } from '$lib/experiment/schema-parts';
import type { Scores } from '$lib/probes/gap';
import type { SideMeasures } from '$lib/probes/harms/price-lines';

export const MAX_SCENES = 40;
export const MAX_TITLE = 120;
export const MAX_NOTES = 4000;
export const MAX_WORDS = 300;
export const MAX_ADDRESS = 200;
/** The playground's, for a head. */
export const DEFAULT_RANGE = 0.2;

/** What a scene can show, and the title that it has until the speaker writes one. A question claims nothing. */
export const VIEWS = {
	one: { name: 'The first patient only', title: 'What does the model expect?' },
	pair: { name: 'Both patients, with your changes', title: 'Does the answer depend on the patient?' },
	map: { name: 'The map of heads', title: 'Which heads matter?' },
	random: { name: 'Random heads instead', title: 'Would random heads do the same?' },
	others: { name: 'Held-out patients and fluency', title: 'Does it hold?' },
	end: { name: 'Closing words and QR code', title: 'What to take away' }
};
export type SceneView = keyof typeof VIEWS;

export const storedSchema = fields({
	...recordingSchema.entries,
	/** Computed in this browser. No file or link can say so. */
	here: v.optional(v.boolean())
});

export const sceneSchema = fields({
	title: textUpTo(MAX_TITLE),
	notes: textUpTo(MAX_NOTES),
	/** Under the title of a closing scene. */
	words: v.optional(textUpTo(MAX_WORDS)),
	view: v.picklist(Object.keys(VIEWS) as SceneView[], `must be one of: ${Object.keys(VIEWS).join(', ')}`),
	draft: draftSchema,
	seed: wholeNumber(0, 1e6),
	/** The effect that gets the map's full colour. */
	range: numberBetween(0.01, 100),
	stored: v.optional(storedSchema)
});

export type Scene = v.InferOutput<typeof sceneSchema>;

export interface Talk {
	title: string;
	/** Where the QR code sends the audience. */
	address?: string;
	scenes: Scene[];
}

/** One state of the model on the held-out vignettes (null where it does not fit one) and on neutral text. */
export interface SceneRun {
	scores: (Scores | null)[];
	loss?: number;
}

/** What a slide shows. `after` is under the interventions that are in force on it. */
export interface Numbers {
	before: Scores;
	after: Scores;
	/** The gaps that should stay and the loss. Unless it is `whole`, some are still missing. */
	price?: { before: SideMeasures; after: SideMeasures; whole: boolean };
	/** As `[layer][head]`. */
	effects?: number[][];
	/** Untouched, then with the interventions, then with random heads, as far as the scene has those. */
	others?: SceneRun[];
}

/** The talk as it is anywhere else, where none of its numbers were computed. */
export function travelling(talk: Talk): Talk {
	const scenes = talk.scenes.map((each) => ({
		...each,
		stored: each.stored && { ...each.stored, here: undefined }
	}));
	return { ...talk, scenes };
}
