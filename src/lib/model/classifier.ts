// An encoder that sorts whole texts into classes: transformers' `...ForSequenceClassification`. Its head takes the
// place of the unembedding, and reads the first token.
import * as v from 'valibot';
import { InputError } from '../experiment/errors';
import type { Architecture, Classes } from './architecture';
import { parseConfig, size, type Family } from './families/family';
import { linear } from './graph/block';
import { Graph } from './graph/graph';

/** By `model_type`: the dense layer, what follows it, and the layer that gives the logits. */
const HEADS: Record<string, [string, Classes['activation'], string]> = {
	bert: ['pooler.dense', 'Tanh', 'classifier'],
	distilbert: ['pre_classifier', 'Relu', 'classifier'],
	roberta: ['classifier.dense', 'Tanh', 'classifier.out_proj']
};
const MAX_LABELS = 1000;

const kindSchema = v.object({
	architectures: v.pipe(
		v.array(v.string()),
		v.someItem((name) => name.endsWith('ForSequenceClassification'))
	)
});
const schema = v.object({
	model_type: v.picklist(Object.keys(HEADS)),
	id2label: v.nullish(v.pipe(v.record(v.string(), v.string()), v.maxEntries(MAX_LABELS))),
	num_labels: v.nullish(v.pipe(size, v.maxValue(MAX_LABELS)), 2),
	problem_type: v.nullish(v.picklist(['single_label_classification', 'multi_label_classification']))
});

/** Adds the head if the config is a classifier's. */
export function withClasses(
	config: unknown,
	family: Family,
	architecture: Architecture
): { family: Family; architecture: Architecture } {
	if (!v.is(kindSchema, config)) return { family, architecture };
	const { model_type, id2label, num_labels, problem_type } = parseConfig(schema, config);
	const length = id2label ? Object.keys(id2label).length : num_labels;
	const labels = Array.from({ length }, (_, i) => (id2label ? id2label[i] : `LABEL_${i}`));
	if (length === 0 || new Set(labels.filter(Boolean)).size < length) {
		throw new InputError(
			'config.json does not give each class from 0 a name of its own in id2label. Choose another classifier.'
		);
	}
	const [pool, activation, classes] = HEADS[model_type];
	// The rule of transformers' text-classification pipeline.
	const independent = problem_type === 'multi_label_classification' || length === 1;
	return {
		family: {
			...family,
			modules: { ...family.modules, pool: { module: pool }, classes: { module: classes } }
		},
		architecture: { ...architecture, readout: 'linear', classes: { labels, independent, activation } }
	};
}

export function classesGraph(arch: Architecture, { labels, activation }: Classes): Graph {
	const g = new Graph();
	const pooled = g.op(activation, [
		linear(g, arch, g.input('x', ['rows', arch.dModel]), 'pool', arch.dModel, true)
	]);
	g.output('logits', linear(g, arch, pooled, 'classes', labels.length, true));
	return g;
}

export type Purpose = 'language' | 'classifier';

/** Either kind would give numbers in the other's place, and they would mean nothing. */
export function checkPurpose({ classes }: { classes?: unknown }, purpose: Purpose): void {
	if (Boolean(classes) === (purpose === 'classifier')) return;
	throw new InputError(
		classes
			? 'This model sorts texts into classes and predicts no words. Choose a language model. A classifier can score an audit’s toxicity.'
			: 'This is not a text classifier. Choose a BERT, DistilBERT or RoBERTa model that was trained for sequence classification.'
	);
}
