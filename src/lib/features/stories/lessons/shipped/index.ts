import type { Lesson } from '../lesson';
import { ATTENTION } from './attention';
import { FIX } from './fixed';
import { GAPS } from './gaps';
import { HEADS } from './heads';
import { ODDS } from './odds';
import { PATCH } from './patch';

/** Each is known by its `basis`. After changing a patient or a claim, run `npm run record`. */
export const LESSONS: Lesson[] = [ODDS, GAPS, ATTENTION, HEADS, PATCH, FIX];

/**
 * The `digest` of each earlier wording of a lesson, so that its hand-ins do not pass for a teacher's edit. List the old
 * one here after a change that leaves each step, question and option in its place.
 */
export const EARLIER_WORDINGS: Record<string, string> = {
	'11372900e7c6212325827593': ODDS.basis,
	'5cf5edb7c8fd83a51b2ed305': GAPS.basis,
	'8237f4b643a132b6554618c5': ATTENTION.basis,
	c4bd71276a39927ed7dbd125: HEADS.basis,
	'6e15751d607bad0da8410641': PATCH.basis,
	'58dbbce337c987a501119d54': FIX.basis,
	e8cbf55c8edbeb69dd43762d: ATTENTION.basis,
	f0def9b15035d8a134497ff3: HEADS.basis,
	af71c341a045b23b164fec8e: PATCH.basis,
	cf6593ded85f33891154db8c: FIX.basis
};
