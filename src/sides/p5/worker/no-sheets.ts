// The bundler puts this in place of linkedom's reader of style sheets, which every run would otherwise have to load.
export const parse = () => ({ cssRules: [], insertRule() {}, deleteRule() {} });
