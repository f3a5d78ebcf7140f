/** A formula in TeX, which the build turns into MathML. It takes no substitutions. */
declare function tex(formula: TemplateStringsArray): import('lit-html').TemplateResult;
