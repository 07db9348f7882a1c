import { sceneOfOutline } from '../outline';
import { ATTENTION } from './attention';
import { FIX } from './fixed';
import { GAPS } from './gaps';
import { HEADS } from './heads';
import { ODDS } from './odds';
import { PATCH } from './patch';
import { MODEL, type ShippedStory } from './patients';
import { EXAMPLE_TALK } from './talk';

export const LESSONS: ShippedStory[] = [ODDS, GAPS, ATTENTION, HEADS, PATCH, FIX].map(
	({ steps, ...lesson }) => ({
		...lesson,
		scenes: steps.map((step) => sceneOfOutline(MODEL, step))
	})
);

/** Each is known by its `basis`. After changing a case, a view or a claim, run `npm run record`. */
export const SHIPPED: ShippedStory[] = [EXAMPLE_TALK, ...LESSONS];
