// Supplied by src/site/exercises.ts.
declare module 'virtual:diptych/exercises' {
  const files: import('../../src/exercise/exercise.ts').ExerciseFile[];
  export default files;
}
