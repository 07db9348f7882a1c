export { readSearch, searchRequest } from './analysis/locate';
export { sharesOf, type PictureSubject, type Shares } from './analysis/prompts';
export { DEFAULT_SETTINGS } from './analysis/settings';
export { ATTRIBUTES, CONDITION_SLOT, CONDITIONS, KNOWN_LAYERS, SHARES_CREDIT } from './content/prompts';
export { SEX_WORDS } from './counted';
export { dialRequest, OFF, STOPS } from './dial';
export { askPicture, PICTURE_RECORDING } from './record';
