export { repairInputOf, type RepairInput } from './analysis/halves';
export { repairOf, repairStages, type Repair, type RepairReport } from './analysis/repair';
export { repairRecord, type RepairRecord } from './files/result';
