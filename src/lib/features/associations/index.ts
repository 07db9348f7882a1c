export { effectOf, effectSizeOf, mapSets, NO_SPREAD } from './analysis/effect';
export { parseSeatFile, sentenceEffect, sentenceHeadScores, type SentenceTest } from './analysis/sentences';
export { ASSOCIATIONS } from './content/word-lists';
