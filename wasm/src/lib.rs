//! Gives the player to a page, as four functions over two buffers: 0 for a call's JSON, and 1 for
//! its file. Nothing richer crosses, so no generated glue is needed.

use std::cell::RefCell;

#[cfg(feature = "reader")]
use wordtwirl::device::call_reader as answer;

use wordtwirl::device::{Form, NORMALIZER};

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Milliseconds since 1970.
    #[cfg(not(feature = "reader"))]
    safe fn now() -> f64;
    /// Writes the NFC or NFKD of some UTF-8, within `room` bytes, and gives its length.
    fn normalize(
        text: *const u8,
        length: usize,
        composed: bool,
        out: *mut u8,
        room: usize,
    ) -> usize;
}

fn normalized(text: &str, form: Form) -> String {
    // No form makes UTF-8 more than eleven times as long.
    let (mut out, composed) = (vec![0; text.len() * 11], matches!(form, Form::Composed));
    // SAFETY: the page reads and writes within these two.
    let length =
        unsafe { normalize(text.as_ptr(), text.len(), composed, out.as_mut_ptr(), out.len()) };
    String::from_utf8_lossy(&out[..length]).into()
}

thread_local! { static BUFFERS: RefCell<[Vec<u8>; 2]> = RefCell::default();
}

#[cfg(not(feature = "reader"))]
fn answer(call: &[u8], file: &mut Vec<u8>) -> Vec<u8> {
    use wordtwirl::device::Device;

    thread_local! {
        static DEVICE: RefCell<Device> = RefCell::new(Device::new(|| now() as i64));
    }
    DEVICE.with_borrow_mut(|device| device.call(call, file))
}

/// Makes a buffer this long, for the page to fill.
#[unsafe(no_mangle)]
pub extern "C" fn resize(buffer: usize, length: usize) {
    BUFFERS.with_borrow_mut(|buffers| buffers[buffer] = vec![0; length]);
}

#[unsafe(no_mangle)]
pub extern "C" fn address(buffer: usize) -> *mut u8 {
    BUFFERS.with_borrow_mut(|buffers| buffers[buffer].as_mut_ptr())
}

#[unsafe(no_mangle)]
pub extern "C" fn length(buffer: usize) -> usize {
    BUFFERS.with_borrow(|buffers| buffers[buffer].len())
}

/// Replaces the call and its file with the reply and its file.
#[unsafe(no_mangle)]
pub extern "C" fn call() {
    NORMALIZER.get_or_init(|| normalized);
    BUFFERS.with_borrow_mut(|[json, file]| {
        *json = answer(json, file);
    });
}
