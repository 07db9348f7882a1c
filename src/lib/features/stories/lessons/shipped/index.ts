import type { Lesson } from '../lesson';
import { ATTENTION } from './attention';
import { FIX } from './fixed';
import { GAPS } from './gaps';
import { HEADS } from './heads';
import { ODDS } from './odds';
import { PATCH } from './patch';

/** Each is known by its `basis`. After changing a patient or a claim, run `npm run record`. */
export const LESSONS: Lesson[] = [ODDS, GAPS, ATTENTION, HEADS, PATCH, FIX];
