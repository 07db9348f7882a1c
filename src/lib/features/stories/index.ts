export { askLesson } from './lessons/record';
export { LESSONS } from './lessons/shipped';
export { recordTalk } from './talks/example';
