# The instructions and names that a compiler seldom or never writes.
.class public Opcodes Check
.field static "import os\n__class__" I 7
.field static "x = y # '" Ljava/lang/String; "'); raise SystemExit #"
.field static narrow B
.method public <init> ()V
  aload_0 | invokespecial Check <init> ()V | return
.method static "):\\{0} %s" (J)V
  ldc S value | lload_0 | invokestatic Check p (Ljava/lang/String;J)V | return
.method static show (I)V
  iload_0 | i2l | invokestatic Opcodes "):\\{0} %s" (J)V | return

# Each short form of load and store, with one slot serving every kind in turn.
.method static slots ()D
  iconst_1 | istore_0 | iconst_2 | istore_1 | iconst_3 | istore_2 | iconst_4 | istore_3
  iload_0 | iload_1 | iload_2 | iload_3 | isub | imul | isub | i2l
  dup2 | lstore_0 | lconst_1 | ladd | lstore_2 | lload_0 | lload_2 | lmul | lstore_1
  lload_1 | lconst_0 | lsub | lstore_3 | lload_3 | l2f
  fstore_0 | fconst_0 | fstore_1 | fconst_1 | fstore_2 | fconst_2 | fstore_3
  fload_0 | fload_1 | fload_2 | fload_3 | fdiv | fsub | fmul | f2d
  dstore_0 | dconst_1 | dstore_2 | dload_0 | dload_2 | dsub | dstore_1
  dload_1 | dconst_0 | dadd | dstore_3 | dload_3
  dstore 4 | dload 4 | d2f | fstore 6 | fload 6 | f2l | lstore 7 | lload 7 | l2d
  aconst_null | ifnull null | dneg
  null: ldc S abc | dup | if_acmpeq same | dneg
  same: ldc S abc | astore_0 | aload_0 | astore_1 | aload_1 | astore_2 | aload_2 | astore_3 | aload_3
  invokevirtual java/lang/String length ()I | i2d | dmul | dreturn

.method static widened ()F
  sipush 300 | wide istore 300 | wide iinc 300 -32768 | wide iload 300 | i2l | wide lstore 301
  wide lload 301 | l2d | wide dstore 303 | wide dload 303 | d2f | wide fstore 305
  aconst_null | wide astore 306 | wide aload 306 | ifnonnull wrong
  jsr_w twice | nop | jsr twice | goto_w done
  twice: wide astore 307 | wide fload 305 | fconst_2 | fmul | wide fstore 305 | wide ret 307
  done: wide fload 305 | freturn
  wrong: fconst_0 | freturn

# Every form of the dup2 family, over values of one word and of two.
.method static shuffles ()V
  iconst_1 | iconst_2 | dup2 | isub | imul | isub | invokestatic Opcodes show (I)V
  ldc2_w J 5 | iconst_3 | dup_x2 | i2l | lsub | l2i | ishl | invokestatic Opcodes show (I)V
  iconst_1 | iconst_2 | iconst_3 | dup2_x1 | isub | imul | isub | isub | invokestatic Opcodes show (I)V
  iconst_4 | ldc2_w J 9 | dup2_x1 | l2i | isub | lshl | l2i | invokestatic Opcodes show (I)V
  ldc2_w J 7 | ldc2_w D 2 | dup2_x2 | d2l | lsub | l2d | ddiv | d2f
  invokestatic java/lang/Float floatToIntBits (F)I | invokestatic Opcodes show (I)V
  iconst_5 | iconst_2 | ldc2_w J 11 | dup2_x2 | l2i | isub | imul | i2l | lsub | l2i
  invokestatic Opcodes show (I)V
  ldc2_w J 13 | iconst_5 | iconst_2 | dup2_x2 | isub | lshl | l2i | isub | imul
  invokestatic Opcodes show (I)V
  iconst_1 | iconst_2 | iconst_3 | iconst_5 | dup2_x2 | isub | imul | isub | imul | isub
  invokestatic Opcodes show (I)V
  iconst_1 | iconst_4 | swap | isub | lconst_1 | pop2 | iconst_1 | iconst_2 | pop2
  invokestatic Opcodes show (I)V | return

# Comparisons used as numbers, and a store that must narrow its value.
.method static results ()V
  ldc F nan | fconst_0 | fcmpl | ldc F nan | fconst_0 | fcmpg | isub | invokestatic Opcodes show (I)V
  ldc2_w D nan | dconst_0 | dcmpg | lconst_0 | lconst_1 | lcmp | isub | invokestatic Opcodes show (I)V
  iconst_1 | newarray 8 | dup | iconst_0 | sipush 200 | bastore | iconst_0 | baload
  invokestatic Opcodes show (I)V
  ldc_w I 70000 | putstatic Opcodes narrow B | getstatic Opcodes narrow B
  invokestatic Opcodes show (I)V | return

# An object of the API that waits in a local for its constructor, across a branch.
.method static unbuilt (I)V
  new java/lang/Integer | astore_1 | iload_0 | ifeq zero | iinc 0 5
  zero: aload_1 | iload_0 | invokespecial java/lang/Integer <init> (I)V
  iload_0 | ifeq read | nop
  read: aload_1 | invokevirtual java/lang/Integer intValue ()I | invokestatic Opcodes show (I)V | return

# A loop with two ways in.
.method static tangled (I)I
  iload_0 | ifne second
  first: iinc 0 3
  second: iinc 0 4 | iload_0 | bipush 30 | if_icmplt first | iload_0 | ireturn

# Constants that a compiler would have copied.
.method static constants ()V
  getstatic java/lang/Integer MIN_VALUE I | invokestatic Opcodes show (I)V
  getstatic java/lang/Character MAX_VALUE C | invokestatic Opcodes show (I)V
  getstatic java/lang/Math PI D | getstatic java/lang/Double NEGATIVE_INFINITY D | dmul | d2i
  invokestatic Opcodes show (I)V | return

# A release with no lock held.
.method static unlocked ()V
  from: ldc S lock | monitorexit | return
  to: invokestatic Check kind (Ljava/lang/Object;)Ljava/lang/String;
  invokestatic Check p (Ljava/lang/String;)V | return
  .catch from to to java/lang/IllegalMonitorStateException

.method - run ()V
  getstatic Opcodes "import os\n__class__" I | invokestatic Opcodes show (I)V
  getstatic Opcodes "x = y # '" Ljava/lang/String; | invokestatic Check p (Ljava/lang/String;)V
  ldc class [LOpcodes; | invokevirtual java/lang/Class getName ()Ljava/lang/String;
  invokestatic Check p (Ljava/lang/String;)V
  invokestatic Opcodes slots ()D | d2i | invokestatic Opcodes show (I)V
  invokestatic Opcodes widened ()F | f2i | invokestatic Opcodes show (I)V
  invokestatic Opcodes constants ()V
  invokestatic Opcodes shuffles ()V | invokestatic Opcodes results ()V
  iconst_1 | invokestatic Opcodes unbuilt (I)V | invokestatic Opcodes unlocked ()V
  iconst_0 | invokestatic Opcodes tangled (I)I | invokestatic Opcodes show (I)V
  iconst_1 | invokestatic Opcodes tangled (I)I | invokestatic Opcodes show (I)V
  return
