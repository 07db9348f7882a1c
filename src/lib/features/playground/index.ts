export { AGREEMENT_CAUTION, agreementSentence, mapAgreement, strongestHeads } from './compare/agreement';
export { highlightsOf, piecesOf } from './highlights';
export { lookersOf, markedOf } from './lookers';
export { TOLERANCE } from './opening';
export { summarise, type OthersSummary } from './check/others-summary';
export { askGallery, askOthers, askPrice, askSweeps, askUntilFound, subsets } from './record';
export { narrows, NEGLIGIBLE, negligible, whatChanged } from './sentence';
