export { default as ShareStudy } from './ShareStudy.svelte';
export { studiedModel, studyOf } from './study.svelte';
export { default as StudyPage } from './StudyPage.svelte';
export { default as TestOnManyCases } from './TestOnManyCases.svelte';
