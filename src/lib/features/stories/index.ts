export { askLesson, recordingNameOf } from './lessons/record';
export { LESSONS } from './lessons/shipped';
export { askExampleTalk } from './talks/example';
