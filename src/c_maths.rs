//! The few functions that the program and its libraries take from C's maths library. With these of
//! its own, it has one shared library fewer to load. If another comes into use, that one is loaded
//! again, which costs only speed.

#![allow(unsafe_code, reason = "each has the name and the signature that it has in C")]

macro_rules! define {
    ($($name:ident($($argument:ident),+): $float:ty;)+) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name($($argument: $float),+) -> $float {
            libm::$name($($argument),+)
        }
    )+};
}

define! {
    exp(x): f64;
    expf(x): f32;
    expm1(x): f64;
    log(x): f64;
    log2f(x): f32;
    logf(x): f32;
    pow(x, y): f64;
}
