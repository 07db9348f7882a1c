export { default as LessonsPage } from './lessons/LessonsPage.svelte';
export { openNotebook } from './lessons/notebook.svelte';
export { default as PresentPage } from './talks/PresentPage.svelte';
export { default as SaveScene } from './talks/SaveScene.svelte';
