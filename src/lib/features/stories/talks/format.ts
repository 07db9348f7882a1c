// A talk's file, which is also what a link holds and what the browser keeps.
import * as v from 'valibot';
import type { Format } from '$lib/experiment/document';
import { fields, listOf, textUpTo } from '$lib/experiment/schema-parts';
import { migrateTalk } from './released';
import { MAX_ADDRESS, MAX_SCENES, MAX_TITLE, sceneSchema, type Talk } from './talk';

export const TALK: Format<Talk> = {
	kind: 'talk',
	version: 2,
	schema: fields({
		title: textUpTo(MAX_TITLE),
		address: v.optional(textUpTo(MAX_ADDRESS)),
		scenes: listOf(sceneSchema, 0, MAX_SCENES)
	}),
	migrations: { 1: migrateTalk }
};
