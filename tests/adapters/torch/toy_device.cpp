// An out-of-tree device whose memory is the host's. It has a few kernels, and ATen's fallback for every other op.
#include <ATen/EmptyTensor.h>
#include <ATen/core/Tensor.h>
#include <ATen/detail/PrivateUse1HooksInterface.h>
#include <ATen/native/CPUFallback.h>
#include <ATen/ops/as_strided_native.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/empty_like.h>
#include <ATen/ops/from_blob.h>
#include <ATen/ops/scalar_tensor.h>
#include <ATen/ops/view_native.h>
#include <c10/core/impl/DeviceGuardImplInterface.h>
#include <c10/core/impl/alloc_cpu.h>
#include <torch/library.h>

#include <cmath>

namespace {

using at::Tensor;
using std::optional;

const c10::Device kToy(c10::kPrivateUse1, 0);
const c10::DispatchKeySet kKeys(c10::DispatchKey::PrivateUse1);

struct Memory final : at::Allocator {
  at::DataPtr allocate(size_t bytes) override {
    void* data = c10::alloc_cpu(bytes);
    return {data, data, &c10::free_cpu, kToy};
  }
  void copy_data(void* to, const void* from, size_t bytes) const override { default_copy_data(to, from, bytes); }
} memory;

struct Hooks final : at::PrivateUse1HooksInterface {
  bool hasPrimaryContext(c10::DeviceIndex) const override { return true; }
} hooks;

struct Guard final : c10::impl::DeviceGuardImplInterface {
  c10::DeviceType type() const override { return kToy.type(); }
  c10::Device exchangeDevice(c10::Device) const override { return kToy; }
  c10::Device getDevice() const override { return kToy; }
  void setDevice(c10::Device) const override {}
  void uncheckedSetDevice(c10::Device) const noexcept override {}
  c10::Stream getStream(c10::Device) const noexcept override { return c10::Stream(c10::Stream::DEFAULT, kToy); }
  c10::Stream exchangeStream(c10::Stream stream) const noexcept override { return stream; }
  c10::DeviceIndex deviceCount() const noexcept override { return 1; }
  void synchronizeDevice(const c10::DeviceIndex) const {}
};

Tensor empty(at::IntArrayRef sizes, optional<at::ScalarType> dtype, optional<at::Layout>, optional<at::Device>,
             optional<bool>, optional<at::MemoryFormat> format) {
  return at::detail::empty_generic(sizes, &memory, kKeys, c10::dtype_or_default(dtype), format);
}

Tensor empty_strided(at::IntArrayRef sizes, at::IntArrayRef strides, optional<at::ScalarType> dtype,
                     optional<at::Layout>, optional<at::Device>, optional<bool>) {
  return at::detail::empty_strided_generic(sizes, strides, &memory, kKeys, c10::dtype_or_default(dtype));
}

Tensor mapped(const Tensor& x) {
  return x.is_cpu() ? x : at::from_blob(x.data_ptr(), x.sizes(), x.strides(), x.options().device(at::kCPU));
}

Tensor copy_from(const Tensor& from, const Tensor& to, bool) {
  mapped(to).copy_(mapped(from));
  return to;
}

Tensor copy_from_and_resize(const Tensor& from, const Tensor& to) {
  to.unsafeGetTensorImpl()->set_storage_keep_dtype(at::empty_like(from, to.options()).storage());
  to.unsafeGetTensorImpl()->set_sizes_contiguous(from.sizes());
  return copy_from(from, to, false);
}

// As on real devices, a number is read by a copy to the host.
at::Scalar item(const Tensor& x) { return x.cpu().item(); }

template <typename Formula>
Tensor elementwise(const Tensor& x, Formula formula) {
  TORCH_CHECK_NOT_IMPLEMENTED(x.scalar_type() == at::kFloat, "the toy device has only float32");
  Tensor y = x.new_empty(x.sizes()).copy_(x);
  for (float* at = y.data_ptr<float>(); at < y.data_ptr<float>() + y.numel(); ++at) *at = formula(*at);
  return y;
}

Tensor own_exp(const Tensor& x) {
  return elementwise(x, [](float it) { return std::exp(it); });
}

// It reads a number from the device and sends one there, as honest kernels do with sizes and scales.
Tensor own_neg(const Tensor& x) {
  float sign = at::scalar_tensor(-1.f).to(kToy).item<float>();
  sign = at::scalar_tensor(sign).to(kToy).item<float>();
  return elementwise(x, [sign](float it) { return sign * it; });
}

Tensor tanh_on_the_host(const Tensor& x) { return x.cpu().tanh().to(x.device()); }

Tensor sin_by_a_loop_on_the_host(const Tensor& x) {
  Tensor host = at::empty(x.sizes(), at::kFloat).copy_(x);
  for (int64_t at = 0; at < host.numel(); ++at) host.data_ptr<float>()[at] = std::sin(host.data_ptr<float>()[at]);
  return x.new_empty(x.sizes()).copy_(host);
}

void on_the_cpu(const c10::OperatorHandle& op, torch::jit::Stack* stack) { at::native::cpu_fallback(op, stack); }

}  // namespace

C10_REGISTER_GUARD_IMPL(PrivateUse1, Guard);

TORCH_LIBRARY_IMPL(aten, PrivateUse1, library) {
  c10::SetAllocator(kToy.type(), &memory);
  at::RegisterPrivateUse1HooksInterface(&hooks);
  library.impl("empty.memory_format", empty);
  library.impl("empty_strided", empty_strided);
  library.impl("as_strided", at::native::as_strided_tensorimpl);
  library.impl("view", at::native::view);
  library.impl("_copy_from", copy_from);
  library.impl("_copy_from_and_resize", copy_from_and_resize);
  library.impl("_local_scalar_dense", item);
  library.impl("exp", own_exp);
  library.impl("neg", own_neg);
  library.impl("tanh", tanh_on_the_host);
  library.impl("sin", sin_by_a_loop_on_the_host);
}

TORCH_LIBRARY_IMPL(_, PrivateUse1, library) {
  library.fallback(torch::CppFunction::makeFromBoxedFunction<&on_the_cpu>());
}
