//! Finds calls to library functions that the exercise does not allow.
//!
//! A call counts if it is in the student's source and the program imports the function. Imports
//! alone would also include those of MiniLibX, and those that the compiler adds.

use std::collections::BTreeSet;

pub const ALLOWED_FUNCTIONS: &str = "open close read write malloc free perror strerror exit gettimeofday";
const MATH_FUNCTIONS: &str = "acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh erf erfc exp exp2 expm1 \
    fabs fdim floor fma fmax fmin fmod frexp hypot ldexp lgamma llrint llround log log10 log1p log2 lrint lround modf \
    nearbyint pow remainder rint round sin sincos sinh sqrt tan tanh tgamma trunc";
/// The compiler may replace a call to the second function of a pair with one to the first.
const SUBSTITUTIONS: [(&str, &str); 6] = [
    ("puts", "printf"),
    ("putchar", "printf"),
    ("fwrite", "fprintf"),
    ("fputc", "fprintf"),
    ("fwrite", "fputs"),
    ("strtol", "atoi"),
];

/// Parses the output of `nm -u`, and reduces a symbol such as `__printf_chk@GLIBC_2.3.4` to `printf`.
pub fn parse_imports(symbols: &str) -> BTreeSet<&str> {
    let names = symbols.lines().filter_map(|line| line.split_whitespace().last()?.split('@').next());
    let names = names.map(|name| name.trim_start_matches('_').trim_end_matches("_chk"));
    let mut imports: BTreeSet<&str> =
        names.map(|name| name.trim_start_matches("isoc99_").trim_start_matches("isoc23_")).collect();
    for (replacement, original) in SUBSTITUTIONS {
        if imports.contains(replacement) {
            imports.insert(original);
        }
    }
    imports
}

pub fn find_forbidden_calls(source: &str, imports: &BTreeSet<&str>) -> BTreeSet<String> {
    let code = strip_comments_and_literals(source);
    let is_identifier_char = |character: char| character.is_alphanumeric() || character == '_';
    let names = code.match_indices('(').filter_map(|(index, _)| {
        let prefix = code[..index].trim_end();
        let context = prefix.trim_end_matches(is_identifier_char);
        let is_member = context.ends_with('.') || context.ends_with("->");
        (!is_member).then_some(&prefix[context.len()..])
    });
    names.filter(|name| imports.contains(name) && !is_allowed(name)).map(String::from).collect()
}

fn is_allowed(name: &str) -> bool {
    let is_math_variant =
        |function| name.strip_prefix(function).is_some_and(|suffix| ["", "f", "l"].contains(&suffix));
    name.starts_with("mlx_")
        || ALLOWED_FUNCTIONS.split(' ').any(|function| function == name)
        || MATH_FUNCTIONS.split(' ').any(is_math_variant)
}

fn strip_comments_and_literals(source: &str) -> String {
    let mut code = String::new();
    let mut characters = source.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '/' if characters.next_if_eq(&'/').is_some() => {
                while characters.next_if(|&next| next != '\n').is_some() {}
            }
            '/' if characters.next_if_eq(&'*').is_some() => {
                while characters
                    .next()
                    .is_some_and(|next| next != '*' || characters.next_if_eq(&'/').is_none())
                {
                }
            }
            '"' | '\'' => {
                while let Some(next) = characters.next().filter(|&next| next != character) {
                    if next == '\\' {
                        characters.next();
                    }
                }
            }
            _ => code.push(character),
        }
    }
    code
}

#[cfg(test)]
mod tests {
    use super::*;

    fn find_calls(source: &str) -> Vec<String> {
        let imports =
            parse_imports(" U puts@GLIBC_2.2.5\n U __memset_chk\n U write\n U sqrtf\n U mlx_init\n");
        find_forbidden_calls(source, &imports).into_iter().collect()
    }

    #[test]
    fn forbidden_calls_are_found_after_compiler_substitution() {
        assert_eq!(find_calls("printf (\"a\\n\"); memset(p, 0, 4);"), ["memset", "printf"]);
    }

    #[test]
    fn allowed_and_own_functions_are_ignored() {
        assert_eq!(find_calls("write(1); sqrtf(2); mlx_init(); ft_memset(p); game->puts(p);"), [""; 0]);
    }

    #[test]
    fn comments_and_literals_are_ignored() {
        assert_eq!(find_calls("// puts(a)\n/** puts(b) **/ f('\"', \"\\\" puts(c)\");"), [""; 0]);
    }
}
