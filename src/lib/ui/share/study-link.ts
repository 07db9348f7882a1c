import * as v from 'valibot';
import { openDocument, type Format } from '../../experiment/document';
import { parseExperiment } from '../../experiment/parse';
import type { Experiment } from '../../experiment/schema';
import { checkStudy } from '../../probes/study/design';
import { fields, seenSchema } from '../state/draft-schema';

/** A study's file is its bare experiment. Its link also names the weights. */
export const STUDY: Format<{ experiment: unknown; seen?: { revision: string } }> = {
	kind: 'study',
	version: 1,
	schema: fields({ experiment: v.unknown(), seen: v.optional(seenSchema) })
};

export function readStudyLink(input: unknown): { experiment: Experiment; revision?: string } {
	const opened = openDocument(STUDY, input);
	const experiment = parseExperiment(opened.experiment);
	checkStudy(experiment);
	return { experiment, revision: opened.seen?.revision };
}
