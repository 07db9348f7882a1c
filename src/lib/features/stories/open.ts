import { kindOf, openDocument } from '$lib/experiment/document';
import { LESSON } from './released/lesson';
import { TALK } from './released/talk';
import { STORY, travelling, type Story } from './story';

/** Somebody's link or file: a story, or a lesson or a talk of an earlier release. */
export function openStory(input: unknown): Story {
	return travelling(openDocument([LESSON, TALK].find(({ kind }) => kind === kindOf(input)) ?? STORY, input));
}
