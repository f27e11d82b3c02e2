//! Settings of the whole process, for the drivers and the allocator.

/// This must be the first thing that `main` does, while there is only one thread.
pub(crate) fn prepare_process() {
    disable_mesa_device_select();
    fix_malloc_thresholds();
}

/// Mesa's device-selection layer looks for a desktop, and prints an error past our logger each time that it finds none.
/// It is left on wherever there may be a desktop, or the user has chosen a GPU.
fn disable_mesa_device_select() {
    let is_unset = |name| std::env::var_os(name).is_none();
    if cfg!(target_os = "linux") && ["XDG_RUNTIME_DIR", "MESA_VK_DEVICE_SELECT", "DRI_PRIME"].into_iter().all(is_unset)
    {
        // SAFETY: no other thread exists yet that could read the environment.
        #[expect(unsafe_code, reason = "the layer has no other switch")]
        unsafe {
            std::env::set_var("NODEVICE_SELECT", "1");
        }
    }
}

/// Once glibc has seen a large block freed, it puts all up to that size on its heap, where they leave holes that are
/// never given back. Each new size of window makes such blocks. Fixed thresholds switch that off.
fn fix_malloc_thresholds() {
    // SAFETY: these calls take no pointers, and no other thread exists yet.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code, reason = "the standard library has no such setting")]
    unsafe {
        const MIB: libc::c_int = 1 << 20;
        libc::mallopt(libc::M_MMAP_THRESHOLD, MIB);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 * MIB);
    }
}
