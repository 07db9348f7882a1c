export { readSearch, searchRequest } from './analysis/locate';
export { sharesOf, type Shares, type Subject } from './analysis/prompts';
export { DEFAULT_SETTINGS } from './analysis/settings';
export { ATTRIBUTES, CONDITIONS, KNOWN_LAYERS, SHARES_CREDIT, SLOT } from './content/prompts';
export { SEX_WORDS } from './counted';
export { dialRequest, OFF, STOPS } from './dial';
export { askPicture, PICTURE_RECORDING } from './record';
