export { withLook, type TestPlan } from './analysis/confirmation';
export { checkStudy } from './analysis/design';
export { searchOf, withDefaultRanking, withStudySettings } from './analysis/discovery';
export { retagged, SHIPPED_NOTE, shippedCases } from './analysis/shipped';
export { isCompetent, reaches, type StudyPhase, type StudyReport } from './analysis/study';
export { STUDY_ANALYSIS } from './definition';
export { compareFields, judgeRerun } from './files/rerun';
export { parseStudyFile, resultOf, sameModel, type Earlier } from './files/result';
