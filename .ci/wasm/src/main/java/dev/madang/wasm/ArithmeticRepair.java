package dev.madang.wasm;

import java.util.Arrays;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NegateInstruction;
import org.teavm.model.instructions.NumericOperandType;

/**
 * Replaces the floating-point operations that TeaVM gets wrong: {@code -x} loses -0, {@code %} is inexact, and
 * {@code Math.round} takes negative halves away from 0. No one could keep the first two out of a game's code.
 */
final class ArithmeticRepair implements ClassHolderTransformer {
    private static final String REPLACEMENTS = JvmArithmetic.class.getName();

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (MethodHolder method : type.getMethods()) {
            if (method.getProgram() != null) {
                for (BasicBlock block : method.getProgram().getBasicBlocks()) {
                    for (Instruction instruction : block) {
                        repair(instruction);
                    }
                }
            }
        }
    }

    private static void repair(Instruction instruction) {
        if (instruction instanceof NegateInstruction negate) {
            replaceIfFloating(negate, "negate", negate.getOperandType(), negate.getReceiver(), negate.getOperand());
        } else if (instruction instanceof BinaryInstruction binary && binary.getOperation() == BinaryOperation.MODULO) {
            replaceIfFloating(
                    binary,
                    "modulo",
                    binary.getOperandType(),
                    binary.getReceiver(),
                    binary.getFirstOperand(),
                    binary.getSecondOperand());
        } else if (instruction instanceof InvokeInstruction call
                && call.getMethod().getClassName().equals("java.lang.Math")
                && call.getMethod().getName().equals("round")) {
            call.setMethod(new MethodReference(REPLACEMENTS, call.getMethod().getDescriptor()));
        }
    }

    private static void replaceIfFloating(
            Instruction instruction, String name, NumericOperandType type, Variable result, Variable... operands) {
        if (type == NumericOperandType.FLOAT || type == NumericOperandType.DOUBLE) {
            ValueType[] signature = new ValueType[operands.length + 1];
            Arrays.fill(signature, type == NumericOperandType.FLOAT ? ValueType.FLOAT : ValueType.DOUBLE);
            InvokeInstruction call = new InvokeInstruction();
            call.setType(InvocationType.SPECIAL);
            call.setMethod(new MethodReference(REPLACEMENTS, name, signature));
            call.setArguments(operands);
            call.setReceiver(result);
            call.setLocation(instruction.getLocation());
            instruction.replace(call);
        }
    }
}
