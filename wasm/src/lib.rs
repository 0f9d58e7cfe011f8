//! Gives the player to a page, as four functions over two buffers: 0 for a call's JSON, and 1 for
//! its file. Nothing richer crosses, so no generated glue is needed.

use std::cell::RefCell;

#[cfg(feature = "reader")]
use wordtwirl::device::read_list as answer;

thread_local! {
    
    static BUFFERS: RefCell<[Vec<u8>; 2]> = RefCell::default();
}

#[cfg(not(feature = "reader"))]
fn answer(call: &[u8], file: &mut Vec<u8>) -> Vec<u8> {
    use wordtwirl::device::Device;

    #[link(wasm_import_module = "page")]
    unsafe extern "C" {
        /// Milliseconds since 1970.
        safe fn now() -> f64;
    }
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
    BUFFERS.with_borrow_mut(|[json, file]| {
        *json = answer(json, file);
    });
}
