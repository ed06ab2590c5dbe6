// Supplied by src/hosts/site/exercises.ts.
declare module 'virtual:diptych/exercises' {
  const files: import('../../src/tools/exercises/exercise.ts').ExerciseFile[];
  export default files;
}
