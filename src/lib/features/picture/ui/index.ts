export { default as Dial } from './Dial.svelte';
export { Opening } from './opening.svelte';
export { pictureOf } from './picture.svelte';
export { default as PicturePage } from './PicturePage.svelte';
export { default as SampleText } from './SampleText.svelte';
