// The compiler's passes fail as its preprocessor does.
export { fail, type Position, ShaderError } from '../shader/error.ts';
